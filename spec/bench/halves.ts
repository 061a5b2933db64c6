import type { Course, Exercise } from '../../src/classroom/checker/Course';

/** These run whole games or many mutants, and may take one cold run. */
export const longChecks = ['d6', 'd7', 'd8'];

/** The limits for grading are for a hand-in of the numbered exercises. */
export function halvesOf({
  exercises,
}: Course): Record<'numbered' | 'design', Exercise[]> {
  return {
    numbered: exercises.filter(({ label }) => !label.startsWith('d')),
    design: exercises.filter(({ label }) => label.startsWith('d')),
  };
}
