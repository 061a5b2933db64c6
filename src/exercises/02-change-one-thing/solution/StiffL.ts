import { L } from 'falling-classes';

/**
 * An L that never turns.
 *
 *  1 2 3
 *  4 . .
 */
export class StiffL extends L {
  override checkAndRotate(): boolean {
    return false;
  }
}

// WHY: Suppose that we fix a bug in L's checkAndMoveDown next week.
// What happens to StiffL, and what if you had pasted that method in?
// ANSWER: StiffL is fixed too, because it runs L's own code. A pasted copy
// would override that code, and so keep the bug.
