import type { Course, Exercise } from '../checker/Course';
import type { Assignment } from './Assignment';
import { InputError } from './InputError';
import { testCourse } from './papers/exercises';

/** An assignment sets an exercise that the course does not have. */
export class MissingExercise extends InputError {
  constructor(readonly id: string) {
    super(`${id} was set, but the course does not have it.`);
  }
}

/** What every student's total is out of. Tutorial homework has none. */
export function exercisesSet(
  assignment: Assignment,
  course: Course,
): Exercise[] {
  if (assignment.kind === 'tutorial') return [];
  if (assignment.kind === 'test') return testCourse(course).exercises;
  return assignment.exercises.map(({ id }) => exerciseWithId(course, id));
}

export function exerciseWithId(course: Course, id: string): Exercise {
  const exercise = course.exercises.find((each) => each.id === id);
  if (!exercise) throw new MissingExercise(id);
  return exercise;
}
