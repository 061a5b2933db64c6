import type { Course, Exercise } from '../checker/Course';
import { InputError } from './InputError';
import { labelAfter, nameOfId, readLabel } from './exerciseId';

/** Finds one by `5`, `05`, `d3`, `05-leading-squares` or `leading-squares`. */
export function findExercise(
  course: Course,
  name: string,
): Exercise | undefined {
  const wanted = name.trim().toLowerCase();
  const wantedLabel = readLabel(wanted);
  return course.exercises.find(({ id, label }) =>
    wantedLabel
      ? label === wantedLabel
      : id === wanted || nameOfId(id) === wanted,
  );
}

/** Keeps the exercises of a list such as `1-7,d2`, or all if there is none. */
export function selectExercises(course: Course, list?: string): Course {
  if (list === undefined) return course;
  const idOf = (name: string): string => {
    const exercise = findExercise(course, name);
    if (exercise) return exercise.id;
    throw new InputError(
      `There is no exercise ${JSON.stringify(name)}. Choose from ` +
        `${labelsText(course.exercises)}, like this: 1-7,12`,
    );
  };
  // PowerShell hands over an unquoted 1,2 as "1 2".
  const parts = list.replace(/\s*[-–]\s*/g, '-').match(/[^,\s]+/g) ?? [''];
  const ranges = parts.map((part) => {
    const [from, to] = endsOf(part);
    const [first, last] = [from, to].map(idOf);
    if (first <= last) return [first, last];
    throw new InputError(`${part} runs backwards. Write ${to}-${from}.`);
  });
  const exercises = course.exercises.filter(({ id }) =>
    ranges.some(([first, last]) => first <= id && id <= last),
  );
  return { ...course, exercises };
}

/** `d1-7` is short for `d1-d7`. What is no range is both of its own ends. */
function endsOf(part: string): [string, string] {
  const range = /^((d?)\d+)-(d?)(\d+)$/i.exec(part);
  if (!range) return [part, part];
  const [, first, firstLetter, lastLetter, lastDigits] = range;
  return [first, (lastLetter || firstLetter) + lastDigits];
}

/** As in `1-7, 12, d1-d3`. */
export function labelsText(exercises: Pick<Exercise, 'label'>[]): string {
  const runs: string[][] = [];
  for (const { label } of exercises) {
    const run = runs.at(-1);
    if (run && labelAfter(run[run.length - 1]) === label) run[1] = label;
    else runs.push([label]);
  }
  return runs.map((run) => run.join('-')).join(', ');
}

/** Leaves out the sample answers, which are only for the specs. */
export function withoutSamples(course: Course): Course {
  const exercises = course.exercises.map((exercise) => ({
    ...exercise,
    answers: exercise.answers && { ...exercise.answers, wrong: [], right: [] },
  }));
  return { ...course, exercises };
}
