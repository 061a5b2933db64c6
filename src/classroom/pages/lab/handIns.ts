import { handInFrom, readHandIn } from '../../coursework/handIn';
import type { HandIn, SavedAnswer } from '../../coursework/handIn';
import { handInLimits } from '../../coursework/handInLimits';
import { InputError } from '../../coursework/InputError';
import { pairAnswers } from '../../coursework/merge';
import type { AnswerPair } from '../../coursework/merge';
import type { LazyFile } from '../../coursework/zip';
import { itemOf, itemWith, mayBeSameItem } from '../shared/storage/areas';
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
    mayBeSameItem(itemFor(exercise.id), itemOf(exercise)),
  );
  const answerHere = (id: string): SavedAnswer | undefined => {
    const exercise = fitting.find((each) => each.id === id);
    if (exercise) return lab.answers.of(exercise);
    const items = lab.work.items();
    return lab.work.present(
      ...items.filter((it) => mayBeSameItem(it, itemFor(id))),
    );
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

/** Reads a hand-in's zip, or its unpacked folder. */
export async function handInAmong(files: LazyFile[]): Promise<HandIn> {
  const [first] = files;
  const isZip = files.length === 1 && !/\.(ts|json)$/.test(first.path);
  if (!isZip && files.every(({ path }) => path.includes('/'))) {
    return handInFrom(files);
  }
  if (!isZip) {
    throw new InputError(
      'Choose one hand-in. If it has been unpacked, choose its whole folder.',
    );
  }
  if (first.size > handInLimits.zipBytes) {
    throw new InputError('This is too big to be a hand-in.');
  }
  return readHandIn(await first.read());
}
