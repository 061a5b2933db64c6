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

/** Leaves out the solutions, their explanations and the sample answers. */
export function withoutSolutions(course: Course): Course {
  const exercises = course.exercises.map((exercise) => {
    const copy = { ...exercise };
    delete copy.answers;
    return copy;
  });
  return { ...course, exercises };
}
