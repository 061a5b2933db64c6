// The names and numbers that a teacher's exercises may have.
import type { Course, Exercise } from '../../checker/Course';
import { InputError } from '../InputError';
import { inCourseOrder, isExerciseId } from '../exerciseId';

/** The course with one more exercise, in its place. */
export function withExercise(course: Course, exercise: Exercise): Course {
  refuseName(
    exercise.id,
    course.exercises.map(({ id }) => id),
  );
  const exercises = [...course.exercises, exercise];
  return {
    ...course,
    exercises: exercises.sort(inCourseOrder),
  };
}

/** `taken` are the names of the other exercises. */
export function refuseName(id: string, taken: string[]): void {
  const holder = taken.find((each) => each.startsWith(id.slice(0, 3)));
  if (isExerciseId(id) && !holder) return;
  const cause = isExerciseId(id)
    ? `The number ${id.slice(0, 2)} is taken by ${holder}.`
    : 'An exercise is named with two digits, and then small letters, digits and hyphens.';
  throw new InputError(`${id}: ${cause} Call it ${freeName(id, taken)}.`);
}

/** The nearest name that an exercise may have. */
export function freeName(wish: string, taken: string[]): string {
  const isFree = (number: number): boolean =>
    !taken.some((id) => parseInt(id) === number);
  let number = Number(/^\d\d(?=-)/.exec(wish)?.[0] ?? 1);
  for (let tries = 0; tries < 99 && !isFree(number); tries++)
    number = (number % 99) + 1;
  const words = wish.toLowerCase().match(/[a-z][a-z0-9]*/g) ?? ['mine'];
  return [String(number).padStart(2, '0'), ...words].join('-');
}
