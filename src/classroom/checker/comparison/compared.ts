// The checks that compare an answer with the solution.
import type { Direction } from '../../../pieces/Direction';
import { fail, NotChecked } from '../sandbox/Work';
import type { Check, Work } from '../sandbox/Work';
import { failureOf } from './explain';
import { ownerOf, rest } from './Recording';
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
export function checksFor(recording: Recording): Check[] {
  const { members, structure } = recording;
  const checks = new Map<string, Check>();
  for (const [member, name] of Object.entries(members)) {
    const run = (work: Work): void => behavesAsSolution(work, member);
    checks.set(member, member === rest ? restAsSolution : { name, run });
  }
  for (const [member, check] of checks) {
    if (member === rest) continue;
    check.buildsOn = rootsOf(member, recording).flatMap(
      (root) => checks.get(root) ?? [],
    );
  }
  return [...structure.map(structureCheck), ...checks.values()];
}

/**
 * The members whose faults would show in this one too, the deepest first: how
 * its object is made, and what it calls. Such a fault should cost only once.
 */
function rootsOf(member: string, { uses, fields }: Recording): string[] {
  const owner = ownerOf(member);
  const stored = (fields[owner] ?? [])
    .filter(({ how }) => how === 'field')
    .flatMap((field) => field.member ?? []);
  const making = [`${owner}.constructor`, ...stored];
  if (member === making[0]) return [];
  if (stored.includes(member)) return [making[0]];
  const depthOf = (each: string): number => uses[each]?.length ?? 0;
  const called = [...(uses[member] ?? [])].sort(
    (a, b) => depthOf(a) - depthOf(b),
  );
  return [...making, ...called];
}
