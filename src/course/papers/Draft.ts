import type { Files, Prediction } from '../../checker/curriculum';

export type Family = 'predict' | 'finish' | 'fault';

/** A generated exercise as a student reads it, before it has any checks. */
export interface Draft {
  /** What it is about. The two of a family on one paper differ in this. */
  kind: string;
  readme: string;
  starter: Files;
  solution: Files;
  hints: string[];
  explanation: string;
  task: Predicting | Finishing | { family: 'fault' };
}

export interface Predicting {
  family: 'predict';
  /** A module that exports the classes, and the objects that are asked about. */
  code: string;
  objects: string[];
  /** Each key is an expression, and each asks for its calls or its result. */
  questions: (Prediction & { asks: 'calls' | 'result' })[];
}

export interface Finishing {
  family: 'finish';
  piece: string;
  method: string;
  directions: string[];
}
