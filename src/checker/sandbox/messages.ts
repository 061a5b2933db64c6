// What the code inside the sandbox may say to the code outside. All is JSON.
import type { Failure, Shape } from '../Failure';

export interface Thrown {
  text: string;
  stack: string;
}

export type Message =
  | { type: 'print'; text: string }
  | { type: 'check'; failure?: Failure; thrown?: Thrown }
  | { type: 'notLoaded'; thrown: Thrown }
  | { type: 'extras'; reveal?: string; shapes?: Shape[] }
  | Question;

export type Question =
  | { type: 'syntax' }
  | { type: 'typeErrors' }
  | { type: 'typeErrorsIn'; code: string };

/** The name under which the built script keeps its exports. */
export const entryName = 'sandboxEntry';
