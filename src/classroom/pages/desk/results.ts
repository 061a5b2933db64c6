// The checker's rows with the teacher's marking applied.
import { applyMarking } from '../../grading/marking/applyMarking';
import type { MarkedRow } from '../../grading/marking/applyMarking';
import type { Marking } from '../../grading/marking/Marking';
import type { Desk } from './Desk';
import type { CheckedClass } from './Grader';
import { markingOf } from './model/classes';

export interface AssignmentResults extends CheckedClass {
  rows: MarkedRow[];
  marking: Marking;
  /** Stays the same object while only the marking changes. */
  checked: CheckedClass;
}

const latest = new WeakMap<CheckedClass, AssignmentResults>();

/** Missing until the first students have been checked. */
export function resultsOf(
  { store, grader }: Pick<Desk, 'store' | 'grader'>,
  assignmentId: string,
): AssignmentResults | undefined {
  const { checked } = grader.progressOf(assignmentId);
  if (!checked) return;
  const marking = markingOf(store.data, assignmentId);
  const earlier = latest.get(checked);
  if (earlier?.marking === marking) return earlier;
  const rows = applyMarking(checked.rows, checked.exercises, marking, earlier);
  const results = { ...checked, rows, marking, checked };
  latest.set(checked, results);
  return results;
}
