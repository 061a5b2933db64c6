// One student's attempts, each once, and which of two is the later.
import { groupBy } from '../coursework/groupBy';
import { readPaper } from '../coursework/papers/Paper';
import type { Paper } from '../coursework/papers/Paper';
import type { Sender } from './download/platformNames';
import type { Attempt, Submission } from './download/Submission';

export interface SentAttempt extends Attempt {
  sender?: Sender;
  paper?: Paper;
}

/** A zip keeps times only to the nearest two seconds. */
const zipTick = 2000;

/** The same upload may be in several downloads, and be late in only some. */
export function distinctAttempts(submissions: Submission[]): SentAttempt[] {
  const all = submissions.flatMap(({ attempts, sender }) =>
    attempts.map((attempt) => ({
      ...attempt,
      sender,
      paper: readPaper(attempt.paper),
      isLate: attempt.isLate ?? sender?.isLate,
    })),
  );
  if (all.length < 2) return all;
  return [...groupBy(all, copyKey).values()].map((copies) =>
    copies.reduce((a, b) => (isBetterCopy(b, a) ? b : a)),
  );
}

function copyKey(attempt: SentAttempt): string {
  const { form, time, sender, source, answers, tutorial, paper } = attempt;
  const origin = form === 'hand-in' ? time : (sender?.upload ?? source);
  return JSON.stringify([origin, answers, tutorial, paper]);
}

function isBetterCopy(a: SentAttempt, b: SentAttempt): boolean {
  if (!a.sender !== !b.sender) return !b.sender;
  if (a.isLate !== b.isLate) return !a.isLate;
  // A loose file has the time of its download.
  return a.time > b.time && a.form !== 'file';
}

/** By the best evidence that all of them have. Above 0 if `a` is later. */
export function comparisonOf(
  all: SentAttempt[],
): (a: SentAttempt, b: SentAttempt) => number {
  const numberOf = ({ sender, version }: SentAttempt): bigint =>
    BigInt(sender?.upload ?? version ?? 0);
  const series = all.map(
    (each) => `${each.sender?.platform}/${each.versionFolder}`,
  );
  const areNumbered = all.every(numberOf) && new Set(series).size === 1;
  const areHandIns = all.every(({ form }) => form === 'hand-in');
  return (a, b) => {
    const order = areNumbered ? Number(numberOf(a) - numberOf(b)) : 0;
    const time = a.time - b.time;
    if (areHandIns && !(a.version && b.version)) return time || order;
    return order || (Math.abs(time) < zipTick && !areHandIns ? 0 : time);
  };
}
