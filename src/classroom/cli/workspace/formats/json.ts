import { marksFor } from '../../../checker/marks';
import type { Result } from './Result';

/** One exercise, under the keys that docs/teacher/autograding.md gives. */
export function resultJson({ exercise, verdict }: Result): object {
  const { fix, ...rest } = verdict;
  return {
    ...rest,
    mend: fix && { ...fix, typos: undefined, slips: fix.typos },
    marks: exercise.isProject ? null : marksFor(exercise, verdict),
    points: exercise.points,
  };
}
