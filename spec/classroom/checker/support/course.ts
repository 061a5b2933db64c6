import { join } from 'node:path';
import { findExercise } from '../../../../src/classroom/coursework/selection';
import { readCourse } from '../../../../src/classroom/cli/sandbox/kit';

export const kit = join(__dirname, '..', '..', '..', '..', 'lib');
export const course = readCourse(kit);

/** An exercise by its label, with its answers beside its other fields. */
export function exercise(label: number | string) {
  const found = findExercise(course, String(label))!;
  return { ...found, ...found.answers! };
}

/** All but the project, which has no solution. */
export const solvable = course.exercises.filter(({ isProject }) => !isProject);
