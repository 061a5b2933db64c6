import type { Exercise, Files } from '../../../checker/Course';
import type { Verdict } from '../../../checker/Verdict';
import type { Statuses } from '../judge';

export type View =
  | 'task'
  | 'verdict'
  | 'hints'
  | 'list'
  | 'solution'
  | 'askSolution'
  | 'askReset';

/** All that the pages of `watch` are made from. */
export interface State {
  exercise: Exercise;
  statuses: Statuses;
  view: View;
  /** The latest check of `exercise`, or why it could not be made. */
  outcome?: { verdict: Verdict; files: Files; at: Date } | { fault: string };
  isBusy: boolean;
  hintsSeen: number;
  /** The row of the list that is marked. */
  marked: Exercise;
  /** Shown above the page until the next key or save. */
  news?: string;
}
