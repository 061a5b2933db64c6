import { join } from 'node:path';
import { findExercise } from '../../../src/course/selection';
import { readCourse } from '../../../src/apps/cli/sandbox/kit';

export const kit = join(__dirname, '..', '..', '..', 'lib');
export const course = readCourse(kit);

/** An exercise by its number, with its answers beside its other fields. */
export function exercise(number: number) {
  const found = findExercise(course, String(number))!;
  return { ...found, ...found.answers! };
}
