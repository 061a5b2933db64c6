import { Turn } from 'falling-classes';
import { Wrapper } from './Wrapper';

/** Tries a refused turn one column to the right, then one to the left. */
export class Kicking extends Wrapper {
  // TODO: override the one method that is different.
}

/** Counts the moves and turns that happen. */
export class Counting extends Wrapper {
  count = 0;

  // TODO: pass each call on to this.inner, and count it if it happened.
}

// WHY: Why is a shape a good use of a subclass, but an extra a poor one?
// ANSWER:
