// What a solution did, as plain data. An answer is compared with this, so a
// lab needs none of the solution's source.
import type { Direction } from '../../../pieces/Direction';
import type { Cell } from '../../../pieces/Tetrimino';

export interface Recording {
  subjects: Record<string, Subject>;
  /** The names of the checks, by the members that the solution changes. */
  members: Record<string, string>;
  actions: RunAction[];
  /** The shortest come first. */
  runs: Run[];
}

/** The member that stands for all that the solution leaves as it was. */
export const rest = 'the rest';

/** A class or a function that the solution exports. */
export interface Subject {
  file: string;
  /** Set if the task is to give the class this parent. */
  parent?: string;
  /** Read after every action. A name with () is a method that only tells. */
  fields: { name: string; member?: string }[];
}

/** An argument. With no key at all, it is `undefined`. */
export interface Argument {
  plain?: string | number | boolean | null;
  tool?: 'board' | 'painter';
  list?: Argument[];
  fields?: Record<string, Argument>;
  /** A new object of this class, made from `given`. */
  make?: string;
  given?: Argument[];
}

export interface RunAction {
  how: 'new' | 'call' | 'get';
  name: string;
  given: Argument[];
  /** Which of the run's objects it is sent to. Not set for a function. */
  on?: number;
  isVoid?: boolean;
  /** Set if the run's fixed squares are taken away just before it. */
  clearsBoard?: boolean;
  /** Whose fault a difference is. Not set if it only prepares the run. */
  member?: string;
  /** Where the piece pointed before it. */
  direction?: Direction;
}

/** A new piece turns this often, and is then put into this pose. */
export type Placing = [turns: number, pose?: string];

export interface Setting {
  /** For each piece, in the order that they are made. */
  placings: Placing[];
  blockers: Cell[];
}

export interface Run extends Setting {
  /** The index of each action, and what the Stage saw after it. */
  steps: [action: number, seen: string][];
}
