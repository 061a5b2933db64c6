import { join } from 'node:path';
import { findExercise } from '../../../../src/classroom/coursework/selection';
import { readCourse } from '../../../../src/classroom/cli/sandbox/kit';

export const kit = join(__dirname, '..', '..', '..', '..', 'lib');
export const course = readCourse(kit);

/** An exercise by its number, with its answers beside its other fields. */
export function exercise(number: number) {
  const found = findExercise(course, String(number))!;
  return { ...found, ...found.answers! };
}
