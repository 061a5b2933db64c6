import { readFileSync, statSync } from 'node:fs';
import type { Course, Exercise, Files } from '../../checker/Course';
import { printable } from '../../checker/verdictText';
import { decodeText } from '../../coursework/decodeText';
import { handInFrom, readHandIn } from '../../coursework/handIn';
import type { HandIn } from '../../coursework/handIn';
import { handInLimits } from '../../coursework/handInLimits';
import { InputError, naming } from '../../coursework/InputError';
import { workThatCounts } from '../../grading/attempts';
import { filesUnder } from '../grade/folders';
import { downloadAt } from '../grade/sources';
import { exerciseFolderNames, exercisesHeld, readAnswerIn } from './Workspace';

/** Answers to check, wherever they are kept. */
export interface AnswerSource {
  /** The exercises that it has, or was given. */
  ids(): string[];
  read(exercise: Exercise): Files;
}

/** A workspace itself, or else the one submission that `grade` would find. */
export async function findSubmission(
  path: string,
  course: Course,
): Promise<AnswerSource> {
  const isWorkspace =
    statSync(path).isDirectory() && exerciseFolderNames(path).length > 0;
  if (isWorkspace) return folderSubmission(path);

  const { submissions, unplaced } = await downloadAt(path, undefined, {
    course,
  });
  const withWork = submissions.filter(({ attempts }) => attempts.length > 0);
  const notes = submissions.flatMap((each) => each.notes);
  if (withWork.length === 0) {
    const problem = `${path} holds no answers: no folder exercises/NN-name, and no hand-in.`;
    throw new InputError([problem, ...notes, ...unplaced].join('\n'));
  }
  const { answers = {}, undecided = [] } = workThatCounts(withWork, course);
  if (withWork.length > 1 || undecided.length > 0) {
    const attempts = withWork.flatMap((each) => each.attempts);
    const names = attempts.map(({ source }) => source).join(', ');
    throw new InputError(`${path} holds more than one submission: ${names}.`);
  }
  notes.forEach((note) => console.error(printable(note)));
  return {
    ids: () => Object.keys(answers),
    read: ({ id }) => answers[id] ?? {},
  };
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
    if (stats.isDirectory()) return handInFrom(filesUnder(path), decodeText);
    if (stats.isFile() && stats.size <= handInLimits.zipBytes) {
      return readHandIn(readFileSync(path), decodeText);
    }
    throw new InputError('This is too big to be a hand-in.');
  });
}
