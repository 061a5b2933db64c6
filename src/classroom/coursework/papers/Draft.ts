import type { Files, Prediction } from '../../checker/Course';

export type Family = 'predict' | 'finish' | 'fault' | 'supplier';

/** A generated exercise as a student reads it, before it has any checks. */
export interface Draft {
  /** What it is about. The two of a family on one paper differ in this. */
  kind: string;
  title: string;
  minutes: number;
  readme: string;
  starter: Files;
  solution: Files;
  hints: string[];
  explanation: string;
  task: Predicting | Finishing | { family: 'fault' };
}

export interface Predicting {
  family: 'predict';
  /** The classes, and the objects that are asked about. */
  code: string;
  /** The variable that holds an object of the lowest class. */
  lowest: string;
  /** Each key is an expression, and each asks for its calls or its result. */
  questions: (Prediction & { asks: 'calls' | 'result' })[];
}

export interface Finishing {
  family: 'finish';
  piece: string;
  method: string;
  directions: string[];
  /** How far each square goes in a new piece's first turn. */
  shifts?: number[][];
}
