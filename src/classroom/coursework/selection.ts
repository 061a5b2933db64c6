import type { Course, Exercise } from '../checker/Course';
import { InputError } from './InputError';

/** Finds an exercise by `5`, `05`, `05-leading-squares` or `leading-squares`. */
export function findExercise(
  course: Course,
  name: string,
): Exercise | undefined {
  const wanted = name.trim().toLowerCase();
  return course.exercises.find(({ id, number }) =>
    /^\d+$/.test(wanted)
      ? number === Number(wanted)
      : id === wanted || id.slice(3) === wanted,
  );
}

/** Keeps the exercises of a list such as `1-7,12`, or all if there is none. */
export function selectExercises(course: Course, list?: string): Course {
  if (list === undefined) return course;
  const numberOf = (name: string): number => {
    const exercise = findExercise(course, name);
    if (exercise) return exercise.number;
    const numbers = course.exercises.map(({ number }) => number);
    throw new InputError(
      `There is no exercise ${JSON.stringify(name)}. Choose from ` +
        `${Math.min(...numbers)} to ${Math.max(...numbers)}, like this: 1-7,12`,
    );
  };
  // PowerShell hands over an unquoted 1,2 as "1 2".
  const parts = list.replace(/\s*[-–]\s*/g, '-').match(/[^,\s]+/g) ?? [''];
  const ranges = parts.map((part) => {
    const ends = /^(\d+)-(\d+)$/.exec(part)?.slice(1) ?? [part, part];
    const [first, last] = ends.map(numberOf);
    if (first <= last) return [first, last];
    throw new InputError(`${part} runs backwards. Write ${last}-${first}.`);
  });
  const exercises = course.exercises.filter(({ number }) =>
    ranges.some(([first, last]) => first <= number && number <= last),
  );
  return { ...course, exercises };
}

/** Leaves out the sample answers, which are only for the specs. */
export function withoutSamples(course: Course): Course {
  const exercises = course.exercises.map((exercise) => ({
    ...exercise,
    answers: exercise.answers && { ...exercise.answers, wrong: [], right: [] },
  }));
  return { ...course, exercises };
}
