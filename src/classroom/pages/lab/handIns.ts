import { isAnswerFile } from '../../checker/answerFiles';
import type { Exercise } from '../../checker/Course';
import { whyQuestion } from '../../checker/why';
import { utf8Text } from '../../coursework/utf8Text';
import { handInFrom, manifestName, readHandIn } from '../../coursework/handIn';
import type { HandIn, SavedAnswer } from '../../coursework/handIn';
import { handInLimits } from '../../coursework/handInLimits';
import { InputError } from '../../coursework/InputError';
import { pairAnswers } from '../../coursework/merge';
import type { AnswerPair } from '../../coursework/merge';
import type { LazyFile } from '../../coursework/zip';
import { fitsExercise, itemWith } from '../shared/storage/areas';
import { storedContent } from '../shared/storage/storedContent';
import type { HandInContent } from '../shared/storage/storedContent';
import type { Lab } from './Lab';

/**
 * Every exercise of this site, begun or not, and also any work that came
 * from a site with other exercises: a hand-in is the student's whole copy.
 */
export function labContent(lab: Lab): HandInContent {
  const { answers, paper, assignment } = lab;
  const { exercises } = storedContent(lab.work);
  for (const exercise of lab.exercises) {
    const changedAt = answers.of(exercise)?.changedAt ?? 0;
    exercises[exercise.id] = { files: answers.files(exercise), changedAt };
  }
  return { exercises, paper, assignment };
}

/** One answer of a hand-in, beside the work that loading it would replace. */
export interface IncomingAnswer extends AnswerPair {
  /** Where it is stored, if it is not for an exercise of this lab. */
  item: string;
}

/** An answer to another starter is never put under this lab's task. */
export function incomingAnswers(lab: Lab, handIn: HandIn): IncomingAnswer[] {
  const { assignment } = handIn;
  const set = assignment?.kind === 'exercises' ? assignment.exercises : [];
  const itemFor = (id: string): string =>
    itemWith(id, set.find((each) => each.id === id)?.fingerprint);
  const fitting = lab.exercises.filter((exercise) =>
    fitsExercise(itemFor(exercise.id), exercise),
  );
  const answerHere = (id: string): SavedAnswer | undefined => {
    const exercise = fitting.find((each) => each.id === id);
    return exercise ? lab.answers.of(exercise) : lab.work.present(itemFor(id));
  };
  return pairAnswers(handIn, fitting, answerHere)
    .filter(({ age }) => age !== 'same')
    .map((answer) => ({ ...answer, item: itemFor(answer.id) }));
}

export function loadAnswers(lab: Lab, answers: IncomingAnswer[]): void {
  const reason = 'Before a hand-in was loaded';
  for (const { exercise, item, theirs } of answers) {
    if (exercise) lab.answers.replace(exercise, theirs, reason);
    else lab.work.replace(item, theirs);
  }
  lab.verdicts.checkNow();
}

/** Reads a hand-in's zip, its unpacked folder, or the files of that folder. */
export async function handInAmong(
  files: LazyFile[],
  exercises: Exercise[],
): Promise<HandIn> {
  const [first] = files;
  if (files.length === 1 && !/\.(ts|json)$/.test(first.path)) {
    if (first.size > handInLimits.zipBytes) {
      throw new InputError('This is too big to be a hand-in.');
    }
    return readHandIn(await first.read());
  }
  const placed = files.map((file) => inItsFolder(file, exercises));
  const handIn = await handInFrom(await Promise.all(placed));
  if (Object.keys(handIn.exercises).length > 0) return handIn;
  throw new InputError(
    `There are no answers beside ${manifestName}. Choose the whole folder.`,
  );
}

/** A file that was chosen by itself has lost the name of its exercise. */
async function inItsFolder(
  file: LazyFile,
  exercises: Exercise[],
): Promise<LazyFile> {
  const { path, size } = file;
  if (path.includes('/') || !isAnswerFile(path)) return file;
  let fitting = exercises.filter(({ starter }) => path in starter);
  if (fitting.length > 1 && size <= handInLimits.fileBytes) {
    const text = utf8Text(await file.read());
    fitting = fitting.filter(({ why }) => whyQuestion({ text }) === why);
  }
  if (fitting.length === 1) {
    return { ...file, path: `exercises/${fitting[0].id}/${path}` };
  }
  throw new InputError(
    `It is not clear which exercise ${path} is for. Choose the whole folder.`,
  );
}
