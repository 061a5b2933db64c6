import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { Exercise, Files } from '../../../checker/curriculum';
import { handInLimits, readHandIn } from '../../../course/handIn';
import type { HandIn } from '../../../course/handIn';
import { InputError } from '../../../course/InputError';
import { UserError } from '../UserError';
import { isFolder } from './files';
import { readSettings } from './layout';
import { exerciseFolders, readAnswerIn } from './Workspace';

/** Answers to check, wherever they are kept. */
export interface Submission {
  /** The exercises that it has, or was given. */
  ids(): string[];
  read(exercise: Exercise): Files;
}

const deepest = 4;

/**
 * What an autograder is handed: a workspace or an unpacked hand-in, perhaps
 * a few folders down, or else one hand-in zip.
 */
export async function findSubmission(path: string): Promise<Submission> {
  if (statSync(path).isFile()) return zipSubmission(path);
  const only = (found: string[]): string | undefined => {
    if (found.length <= 1) return found[0];
    const names = found.map((each) => relative(path, each)).join(', ');
    throw new UserError(`${path} holds more than one submission: ${names}.`);
  };
  const root = only(findRoots(path, deepest));
  if (root) return folderSubmission(root);
  const zip = only(
    readdirSync(path, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^[^.].*\.zip$/i.test(entry.name))
      .map(({ name }) => join(path, name)),
  );
  if (zip) return zipSubmission(zip);
  throw new UserError(
    `${path} holds no answers: no folder exercises/NN-name, and no hand-in.`,
  );
}

export function folderSubmission(root: string): Submission {
  return {
    ids: () => [
      ...(readSettings(root)?.exercises ?? []),
      ...exerciseFolders(root),
    ],
    read: (exercise) => readAnswerIn(root, exercise).files,
  };
}

export async function readHandInFile(path: string): Promise<HandIn> {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > handInLimits.zipBytes) {
    const why = stats.isFile() ? 'too big to be' : 'a folder, not';
    throw new UserError(`${path} is ${why} a hand-in zip.`);
  }
  try {
    return await readHandIn(readFileSync(path));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new UserError(`${path}: ${error.message}`);
  }
}

async function zipSubmission(path: string): Promise<Submission> {
  const { exercises } = await readHandInFile(path);
  return {
    ids: () => Object.keys(exercises),
    read: ({ id }) => exercises[id]?.files ?? {},
  };
}

function findRoots(folder: string, depth: number): string[] {
  if (exerciseFolders(folder).length > 0) return [folder];
  if (depth === 0) return [];
  return readdirSync(folder)
    .filter((name) => !/^(\.|node_modules$|__MACOSX$)/.test(name))
    .map((name) => join(folder, name))
    .filter(isFolder)
    .flatMap((inner) => findRoots(inner, depth - 1));
}
