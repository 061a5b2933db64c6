import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Exercise, Files } from '../../checker/Course';
import { printable } from '../../checker/verdictText';
import { isClutter } from '../../checker/clutter';
import { isZipName } from '../../grading/download/Entry';
import { handInFrom, handInLimits, readHandIn } from '../../coursework/handIn';
import type { HandIn } from '../../coursework/handIn';
import { InputError, naming } from '../../coursework/InputError';
import { filesUnder } from '../grade/folders';
import { isFolder } from './files';
import { exerciseFolderNames, exercisesHeld, readAnswerIn } from './Workspace';

/** Answers to check, wherever they are kept. */
export interface AnswerSource {
  /** The exercises that it has, or was given. */
  ids(): string[];
  read(exercise: Exercise): Files;
}

const deepest = 4;

/**
 * What an autograder is handed: a workspace or an unpacked hand-in, perhaps
 * a few folders down, or else one hand-in zip.
 */
export async function findSubmission(path: string): Promise<AnswerSource> {
  if (statSync(path).isFile()) return zipSubmission(path);
  const only = (found: string[]): string | undefined => {
    if (found.length <= 1) return found[0];
    const names = found.map((each) => relative(path, each)).join(', ');
    throw new InputError(`${path} holds more than one submission: ${names}.`);
  };
  const root = only(findRoots(path, deepest));
  if (root) return folderSubmission(root);
  const zip = only(
    readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name[0] !== '.')
      .filter(({ name }) => isZipName(name))
      .map(({ name }) => join(path, name)),
  );
  if (zip) return zipSubmission(zip);
  throw new InputError(
    `${path} holds no answers: no folder exercises/NN-name, and no hand-in.`,
  );
}

export function folderSubmission(root: string): AnswerSource {
  return {
    ids: () => exercisesHeld(root),
    read: (exercise) => readAnswerIn(root, exercise).files,
  };
}

/** A hand-in's zip, or the folder that it was unpacked to. */
export async function readHandInAt(path: string): Promise<HandIn> {
  const stats = statSync(path);
  return naming(path, async () => {
    if (stats.isDirectory()) return handInFrom(filesUnder(path));
    if (stats.isFile() && stats.size <= handInLimits.zipBytes) {
      return readHandIn(readFileSync(path));
    }
    throw new InputError('This is too big to be a hand-in.');
  });
}

async function zipSubmission(path: string): Promise<AnswerSource> {
  const { exercises, leftOut } = await readHandInAt(path);
  leftOut?.forEach((sentence) => console.error(printable(sentence)));
  return {
    ids: () => Object.keys(exercises),
    read: ({ id }) => exercises[id]?.files ?? {},
  };
}

function findRoots(folder: string, depth: number): string[] {
  if (exerciseFolderNames(folder).length > 0) return [folder];
  if (depth === 0) return [];
  return readdirSync(folder)
    .filter((name) => !isClutter(name))
    .map((name) => join(folder, name))
    .filter(isFolder)
    .flatMap((inner) => findRoots(inner, depth - 1));
}
