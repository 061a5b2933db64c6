// The checks that compare an answer with the solution.
import type { Direction } from '../../../pieces/Direction';
import { fail, NotChecked } from '../sandbox/Work';
import type { Check, Work } from '../sandbox/Work';
import { failureOf } from './explain';
import { rest } from './Recording';
import type { Recording } from './Recording';
import { structureCheck } from './structureChecks';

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
  const fault = comparison.faultOf(member, direction);
  if (fault) fail(failureOf(fault));
}

/** Guards all that the solution leaves as the starter has it. */
export const restAsSolution: Check = {
  name: 'everything else works as it should',
  guards: true,
  run: (work) => behavesAsSolution(work, rest),
};

/** For each change of structure, each changed member, and the rest. */
export function checksFor({ members, uses, structure }: Recording): Check[] {
  const checks = new Map<string, Check>();
  for (const [member, name] of Object.entries(members)) {
    const run = (work: Work): void => behavesAsSolution(work, member);
    checks.set(member, member === rest ? restAsSolution : { name, run });
  }
  // A fault shows in every member that calls it, and costs once, at its root.
  const depthOf = (member: string): number => uses[member]?.length ?? 0;
  for (const [member, check] of checks) {
    if (!uses[member] || member === rest) continue;
    check.buildsOn = [...uses[member]]
      .sort((a, b) => depthOf(a) - depthOf(b))
      .flatMap((used) => checks.get(used) ?? []);
  }
  return [...structure.map(structureCheck), ...checks.values()];
}
