// What the judge of the tutorial's projects is given. All is JSON.
import type { Files } from '../../checker/Course';
import type { Goal } from '../StepVerdict';

/** Kept apart from the Course, so that the lab never has to load it. */
export interface ProjectKit {
  /** One .d.ts text: ES2022, the DOM, jQuery and Jest. */
  types: string;
  /** Built JavaScript: the fake browser, and what runs in a real one. */
  scripts: { sandbox: string; page: string };
}

export interface Step {
  number: number;
  title: string;
  goals: Goal[];
  /** Those of all the steps before it, which must go on holding. */
  earlierGoals: Goal[];
  /** The tutorial's project as the step leaves it. */
  files: Files;
  /** What the text has so far added to the page's address, as `?matrix`. */
  queries: string[];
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
