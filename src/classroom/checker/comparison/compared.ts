// The checks that compare an answer with the solution.
import type { Direction } from '../../../pieces/Direction';
import { fail, NotChecked } from '../sandbox/Work';
import type { Check, Work } from '../sandbox/Work';
import { failureOf } from './explain';
import { rest } from './Recording';
import type { Recording } from './Recording';

/**
 * Fails with the shortest run on which a member differs. It is one that the
 * solution changes, such as `Kite.checkAndMoveToLeft`, or a whole class's.
 */
export function behavesAsSolution(
  work: Work,
  member: string,
  direction?: Direction,
): void {
  const comparison = work.comparison();
  if (comparison.isEndless(member)) throw new NotChecked();
  const difference = comparison.shortest(member, direction);
  if (difference) fail(failureOf(difference));
}

/** Guards all that the solution leaves as the starter has it. */
export const restAsSolution: Check = {
  name: 'everything else works as it should',
  guards: true,
  run: (work) => behavesAsSolution(work, rest),
};

/** A check for each member that the solution changes, and one for the rest. */
export function checksFor({ members }: Recording): Check[] {
  return Object.entries(members).map(([member, name]) =>
    member === rest
      ? restAsSolution
      : { name, run: (work) => behavesAsSolution(work, member) },
  );
}
