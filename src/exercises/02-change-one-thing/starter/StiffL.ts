import { L } from 'falling-classes';

/**
 * An L that never turns.
 *
 *  1 2 3
 *  4 . .
 */
// TODO: make this class a subclass of L.
export class StiffL {
  // TODO: override the one method that is different.
}

// WHY: Suppose that we fix a bug in L's checkAndMoveDown next week.
// What happens to StiffL, and what if you had pasted that method in?
// ANSWER:
