// What the judge of the tutorial's projects takes and gives. All is JSON.
import type { Files } from '../../checker/Course';
import type { TypeProblem } from '../../checker/Verdict';

/** Kept apart from the Course, so that the lab never has to load it. */
export interface ProjectKit {
  /** One .d.ts text: ES2022, the DOM, jQuery and Jest. */
  types: string;
  /** Built JavaScript: the pretend browser, and what runs in a real one. */
  scripts: { sandbox: string; guest: string };
}

/** The reader's project as a step leaves it. */
export interface Step {
  number: number;
  title: string;
  files: Files;
  /** What the text has so far added to the page's address, as `?matrix`. */
  queries: string[];
  /** The same project with challenges kept that change how it plays. */
  challenges: { of: number[]; files: Files }[];
}

export type StepOutcome =
  | 'same'
  | 'differs'
  | 'looksDifferent'
  | 'unsure'
  | 'playsDifferently'
  | 'broken';

/** Something to tell. A line that is about a place begins `file:line: `. */
export interface Remark {
  title: string;
  lines: string[];
}

export interface Judgement {
  step: number;
  outcome: StepOutcome;
  /** It was seen to do all that the step adds, whatever it looks like. */
  isDone: boolean;
  /** The steps whose challenges it was seen to keep. */
  challenges: number[];
  typeErrors: TypeProblem[];
  /** What else is amiss, the gravest first. */
  remarks: Remark[];
  /** The reader's own tests, if they could be run. */
  tests?: { passed: number; failed: number; output: string };
  /** How to turn the reader's files into the step's. */
  differences: Remark[];
}

export function remark(title: string, lines: string[]): Remark[] {
  return lines.length > 0 ? [{ title, lines }] : [];
}

/** The TypeScript in these folders. */
export function codeIn(files: Files, ...folders: string[]): Files {
  const isCode = (path: string): boolean =>
    path.endsWith('.ts') && folders.includes(path.split('/')[0]);
  return Object.fromEntries(Object.entries(files).filter(([p]) => isCode(p)));
}

export function specsOf(files: Files): string[] {
  const paths = Object.keys(codeIn(files, 'spec'));
  return paths.filter((path) => /\.(spec|test)\.ts$/.test(path)).sort();
}
