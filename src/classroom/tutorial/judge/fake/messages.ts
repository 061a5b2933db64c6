// What the pretend browser and the pretend Jest are asked, and what they say.
import type { Thrown } from '../../../checker/sandbox/messages';

/** A key, pressed some number of times, or `wait` for half a second. */
export type Press = [key: string, times: number];

export interface Visit {
  html: string;
  query: string;
  /** As Date.now(), when the page opens. */
  time: number;
  actions: Press[];
}

/** Runs a file: as a spec, or with a visit as the page's script. */
export interface PageRequest {
  path: string;
  visit?: Visit;
}

/** What the page shows, apart from its looks. */
export interface Sight {
  /** Each canvas, a character to a cell. */
  rows: string[];
  /** What the program has written on the page, as `[where, what]`. */
  texts: [string, string][];
}

export type Said =
  | { type: 'print'; text: string }
  | { type: 'test'; name: string; thrown?: Thrown }
  | { type: 'moment'; moment: Sight }
  /** Every colour, shape and word that was seen during a visit. */
  | { type: 'looks'; looks: string[] }
  | { type: 'seed'; seed: number }
  | { type: 'numbers'; name: string; values: string }
  /** The reader's code asked for something that only the real thing has. */
  | { type: 'gap'; name: string };

export type Say = (said: Said) => void;
