// What the code in the sandbox is asked, and what it says. All is JSON.
import type { Thrown } from '../../../checker/sandbox/messages';
import type { GoalFailure } from '../../StepVerdict';

/** The page's script is run as a file of this name. */
export const pageEntry = 'index.html.ts';

/** The global function that each object made by `new` is passed through. */
export const newHook = '$made';

/** What every run of one project needs to know. */
export interface ProjectOutline {
  html: string;
  /** Where each name is exported: the file, and the key in its exports. */
  exports: Record<string, [path: string, key: string]>;
  /** By path, why a file cannot be run at all. */
  faults: Record<string, GoalFailure>;
  /** Each spec, with all the files that it loads. */
  specs: Record<string, string[]>;
}

export type ProjectJob =
  | { task: 'nothing' }
  | { task: 'spec'; path: string }
  | { task: 'goal'; id: string; failingTests: string[] };

/** A class, or a member of it, that a failure is about. */
export type CodeName = [className: string, member?: string];

export type ProjectMessage =
  | { type: 'print'; text: string }
  | { type: 'test'; name: string; thrown?: Thrown }
  | { type: 'unmet'; failure: GoalFailure & { about?: CodeName } }
  /** A test or a frame begins, and has a whole allowance of steps. */
  | { type: 'progress' }
  /** The reader's code asked for something that only the real thing has. */
  | { type: 'gap'; name: string };

export type SendMessage = (message: ProjectMessage) => void;
