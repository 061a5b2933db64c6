// How an exercise's point is shared. docs/contributor/checker.md has examples.
import type { Exercise } from './Course';
import type { Verdict } from './Verdict';

/** How much of its fixed copy's marks an answer with typos earns. */
const fixedShare = 0.75;
/** The least for an honest attempt, and the most for a dodge of the lesson. */
const half = 0.5;

/** From 0 to the exercise's points, in hundredths, to show to a student. */
export function marksFor(exercise: Exercise, verdict: Verdict): number {
  return Math.round(shareFor(exercise, verdict) * exercise.points * 100) / 100;
}

/** From 0 to 1, and not rounded. Only an answer that passes earns all. */
export function shareFor(exercise: Exercise, verdict: Verdict): number {
  const { fix } = verdict;
  if (fix) {
    const copy = { ...verdict, ...fix, fix: undefined };
    return fixedShare * shareFor(exercise, copy);
  }
  if (verdict.status === 'untouched') return 0;
  if (verdict.status === 'passed') return 1;
  const share = partShare(exercise, verdict);
  return verdict.typeErrors.length > 0 ? Math.min(share, fixedShare) : share;
}

/**
 * Each check that earns and passes is a share earned. Each fault is a share
 * that is not, and type errors together are one fault.
 */
function partShare(exercise: Exercise, verdict: Verdict): number {
  const checks = exercise.checks.map((check, index) => ({
    ...check,
    index,
    passed: verdict.checks[index].status === 'passed',
  }));
  const earned = checks.filter(({ earns, passed }) => earns && passed).length;
  const shareWith = (faults: number): number => {
    const all = faults + Math.min(verdict.typeErrors.length, 1);
    return earned / (earned + Math.max(all, 1));
  };
  const missed = checks.filter(({ passed }) => !passed);
  const lessons = checks.filter(({ isLesson }) => isLesson);

  if (lessons.some(({ passed }) => !passed)) {
    // A lesson that only guards costs this much, and no share besides.
    const costly = missed.filter(({ earns, isLesson }) => earns || !isLesson);
    return Math.min(shareWith(costly.length), half);
  }
  if (!verdict.isAttempt) return shareWith(missed.length);

  const faults = countFaults(
    missed.map(({ index }) => reasonsFor(index, exercise, verdict)),
  );
  // One mistake, made in two methods, cannot be told from two.
  const mayBeOneMistake = faults <= 2;
  const showsSomething = earned > 0 || lessons.length > 0 || mayBeOneMistake;
  return showsSomething ? Math.max(shareWith(faults), half) : 0;
}

/** Failures that have a reason in common may be one fault, and count as one. */
function countFaults(failures: string[][]): number {
  const faults: string[][] = [];
  for (const reasons of failures) {
    const at = faults.findIndex((known) =>
      known.some((each) => reasons.includes(each)),
    );
    if (at < 0) faults.push(reasons);
    else faults[at] = faults[at].filter((each) => reasons.includes(each));
  }
  return faults.length;
}

function reasonsFor(
  index: number,
  exercise: Exercise,
  verdict: Verdict,
): string[] {
  const earlier = exercise.checks[index].buildsOn?.find(
    (other) => verdict.checks[other].status !== 'passed',
  );
  const { failure } = verdict.checks[earlier ?? index];
  return [
    failure?.mistake ?? failure?.headline ?? '',
    ...(failure?.suspects ?? []),
  ];
}
