import { InputError } from './InputError';

/** Texts by path, with forward slashes: `{ 'Kite.ts': '…' }`. */
export type Files = Record<string, string>;

/** Everything that the exercises need, as plain JSON. */
export interface Course {
  exercises: Exercise[];
  library: {
    /** The .d.ts files of 'falling-classes'. The entry is `index.d.ts`. */
    types: Files;
    /** Its TypeScript, under paths such as `src/pieces/T.ts`. */
    sources: Files;
  };
  /** One .d.ts text: ES2022 and `console`, with no DOM and no Node. */
  standardTypes: string;
  /** Built JavaScript that only the checker reads. */
  scripts: { sandbox: string; guest: string };
}

export interface Exercise {
  /** The name of its folder, such as `05-leading-squares`. */
  id: string;
  number: number;
  title: string;
  minutes: number;
  /** 1, or 0 for predictions, which carry no marks. */
  points: number;
  /** Does it export a piece that can join the game? */
  playable: boolean;
  /** Markdown, beginning with the title. */
  readme: string;
  /** The first file is the one to open. */
  starter: Files;
  /** Three Markdown texts, from a nudge to nearly there. */
  hints: string[];
  /** The question that the student answers in a comment. */
  why: string;
  checks: { name: string; starterPasses: boolean }[];
  /** Left out by `withoutSolutions`. */
  answers?: Answers;
}

export interface Answers {
  solution: Files;
  /** Markdown. */
  explanation: string;
  /** Each must fail, with a verdict whose text holds `says`. */
  wrong: { name: string; files: Files; says: string }[];
  /** Written differently from the solution. Each must pass. */
  right: { name: string; files: Files }[];
}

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

/** Leaves out the solutions, their explanations and the sample answers. */
export function withoutSolutions(course: Course): Course {
  const exercises = course.exercises.map((exercise) => {
    const copy = { ...exercise };
    delete copy.answers;
    return copy;
  });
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
