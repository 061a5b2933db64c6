import type { Mutant } from './comparison/Mutant';

/** Texts by path, with forward slashes: `{ 'Kite.ts': '…' }`. */
export type Files = Record<string, string>;

/** Everything that the exercises need, as plain JSON. */
export interface Course {
  exercises: Exercise[];
  library: {
    /** The declarations of 'falling-classes', as one .d.ts text. */
    types: string;
    /** Its TypeScript, under paths such as `src/pieces/T.ts`. */
    sources: Files;
  };
  /** One .d.ts text: ES2024 and `console`, with no DOM and no Node. */
  standardTypes: string;
  /** Built JavaScript that only the checker reads. */
  scripts: { sandbox: string; play: string };
}

/** Plain data, and all that a checker needs to judge an answer to it. */
export interface Exercise {
  /** The name of its folder, such as `05-leading-squares`. */
  id: string;
  /** What people call it for short: `5`, or `d3`. */
  label: string;
  title: string;
  minutes: number;
  /** What the checker can give: 1, or 0 for predictions and projects. */
  points: number;
  /** It has no solution. Its files are the student's, and a rubric marks it. */
  isProject?: boolean;
  /** Does it export a piece, a game or a dealer that can be played? */
  playable: boolean;
  /** Markdown, beginning with the title. */
  readme: string;
  /** The first file is the one to open. */
  starter: Files;
  /** Markdown texts, from a nudge to nearly there. There may be none. */
  hints: string[];
  /** The question that the student answers in a comment, or ''. */
  why: string;
  checks: CheckInfo[];
  /** The methods that the solution writes, which an attempt does not skip. */
  needsCode?: string[];
  judging: Judging;
  /** Set if the answers are chosen from lists: see coursework/choices.ts. */
  predictions?: Prediction[];
  /** Words that a fix may never write, as they are what the task asks for. */
  unmended?: string[];
  /** How many times the usual steps and time its answers may take. */
  allowance?: number;
  /** What the teacher marks by hand. `withoutSolutions` keeps a project's. */
  rubric?: RubricLine[];
  /** Left out by `withoutSolutions`. */
  answers?: Answers;
}

/** What marks.ts needs to know of a check. */
export interface CheckInfo {
  name: string;
  /** A check that does not earn only guards: failing it still costs. */
  earns: boolean;
  isLesson?: boolean;
  /** The indexes of the checks in its `buildsOn`. */
  buildsOn?: number[];
  /** The `failureKey` of the starter's result. */
  starterFailure?: string;
}

/** A Judging of another format is made again from its exercise's folder. */
export const judgingFormat = 2;

export interface RubricLine {
  /** What its marks are stored under. */
  key: string;
  name: string;
  /** What earns 0, 1, 2 and so on. */
  levels: string[];
  /** Then it holds for the same code with other names, comments and "why". */
  isAboutCode: boolean;
}

/** What only the sandbox reads. It holds none of the solution's source. */
export interface Judging {
  format: typeof judgingFormat;
  /** By file, the names that the comparison looks for. */
  exports?: Record<string, string[]>;
  /** checks.ts and the files beside it, compiled. There may be none. */
  written: Files;
  /** A Recording as JSON, which a page need neither parse nor copy. */
  recording?: string;
}

export type Choice = string | number | boolean;

export interface Prediction {
  /** Its key in the `predictions` of predictions.ts. Mostly a piece of code. */
  key: string;
  /** Markdown for one line. Neighbours may share it. */
  question: string;
  choices: Choice[];
}

export interface Answers {
  solution: Files;
  /** Markdown, or ''. */
  explanation: string;
  /** Each must fail, with a verdict whose text holds any `says`. */
  wrong: { name: string; files: Files; says: string }[];
  /** Written differently from the solution. Each must pass. */
  right: { name: string; files: Files }[];
  /** Sentences for its author, on what comparing cannot judge. */
  unjudged: string[];
  /** The same, where that leaves a part of the task with no check at all. */
  unchecked: string[];
  /** Changes to the lines that the solution adds, which comparing misses. */
  mutants: Mutant[];
}

/** Leaves out the solutions, their explanations and the sample answers. */
export function withoutSolutions(course: Course): Course {
  const exercises = course.exercises.map((exercise) => {
    const copy = { ...exercise };
    delete copy.answers;
    if (!exercise.isProject) delete copy.rubric;
    return copy;
  });
  return { ...course, exercises };
}
