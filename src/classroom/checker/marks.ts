import type { Exercise } from './Course';
import type { Verdict } from './Verdict';

/** How much of its fixed copy's marks an answer with typos earns. */
const fixedShare = 0.75;

/** From 0 to the exercise's points, in hundredths. */
export function marksFor(exercise: Exercise, verdict: Verdict): number {
  const { fix } = verdict;
  const share = fix
    ? fixedShare * shareOf(exercise, { ...verdict, ...fix })
    : shareOf(exercise, verdict);
  return Math.round(share * exercise.points * 100) / 100;
}

/**
 * The point is shared among the checks that earn. Each other check that the
 * answer breaks adds one more share that is not earned, and so do type errors,
 * which never cost less than a typo. So only an answer that passes earns all.
 */
function shareOf(exercise: Exercise, verdict: Verdict): number {
  if (verdict.status === 'untouched') return 0;
  if (verdict.status === 'passed') return 1;
  let earned = 0;
  let missed = verdict.typeErrors.length > 0 ? 1 : 0;
  exercise.checks.forEach(({ earns }, index) => {
    if (verdict.checks[index].status !== 'passed') missed += 1;
    else if (earns) earned += 1;
  });
  const share = earned / (earned + Math.max(missed, 1));
  return verdict.typeErrors.length > 0 ? Math.min(share, fixedShare) : share;
}
