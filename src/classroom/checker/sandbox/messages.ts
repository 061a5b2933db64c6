// What the code inside the sandbox and the code outside say. All is JSON.
import type { Plan, Probes } from '../comparison/Plan';
import type { Answers, Exercise, Files } from '../Course';
import type { ProjectPlan } from '../project/ProjectPlan';
import type { Failure, Shape } from '../../../contract/Failure';

/** `roots` are the files of the answer, or of the solution, to load. */
export type Job =
  | { task: 'check'; roots: string[]; project?: ProjectPlan }
  | { task: 'record'; plan: Plan; probes: Probes; keepsAll: boolean }
  | { task: 'describe'; solution: Files };

/** What an exercise's own code has to say about it. */
export interface Outline
  extends
    Pick<
      Exercise,
      | 'checks'
      | 'needsCode'
      | 'points'
      | 'predictions'
      | 'unmended'
      | 'allowance'
    >,
    Pick<Answers, 'right' | 'wrong'> {
  playable?: boolean;
}

export interface Thrown {
  text: string;
  stack: string;
}

export type Report =
  | { type: 'print'; text: string }
  | { type: 'check'; failure?: Failure; thrown?: Thrown }
  | { type: 'skipped' }
  | { type: 'notLoaded'; thrown: Thrown }
  | { type: 'extras'; reveal?: string; shapes?: Shape[]; notes?: string[] };

export type Message =
  | Report
  | { type: 'syntax' }
  | { type: 'structure' }
  | { type: 'typeErrors' }
  | { type: 'typeErrorsIn'; code: string }
  | { type: 'afresh' }
  | { type: 'loop'; index: number; turns: number }
  | { type: 'result'; value: unknown };

/** The name under which the built script keeps its exports. */
export const entryName = 'sandboxEntry';

/** Marks the exercise's own files. No answer's path begins with a dot. */
export const writtenFolder = '.exercise/';

/** The global function to which a loop reports its number of turns. */
export const loopReporter = '$looping';
