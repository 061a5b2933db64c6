import type { Files } from '../checker/Course';
import type { GoalResult } from './StepVerdict';

/** The steps that homework sets, both ends included. */
export interface StepRange {
  first: number;
  last: number;
}

export const wholeTutorial: StepRange = { first: 1, last: 30 };

export interface StepMark {
  step: number;
  /**
   * `given` if the student took a later step's code without doing this one,
   * and `button` if the page made all its listings. Those two earn nothing.
   */
  madeBy: 'student' | 'given' | 'button';
  goals: GoalResult[];
  /** How many of its goals count for the student. */
  earned: number;
}

export interface HomeworkMark {
  steps: StepMark[];
  /** In goals. The mark is the one over the other. */
  earned: number;
  outOf: number;
  /** How many goals would count but cannot be judged. A teacher must look. */
  unsure: number;
  /** The feedback: the earliest goal that is not met. */
  firstUnmet?: GoalResult;
  /** The code that was marked: as handed in, or at its last tick if better. */
  files: Files;
  /** Listings made by an earlier release's button, in steps unknown. */
  unplacedListings: number;
}
