import { I, Turn } from 'falling-classes';

/** How many columns to slide, in the order to try them. Left is negative. */
const kicks = [0, 1, -1, -2];

export class KickingI extends I {
  // TODO: override checkAndRotate(turn?: Turn), so that a blocked turn kicks.

  /** Moves sideways without looking. A turn looks at the cells it ends on. */
  private slide(columns: number): void {
    for (const square of this.squares) square.moveBy(columns, 0);
  }
}

// WHY: What would happen if your method called this.checkAndRotate(turn)
// where it calls super.checkAndRotate(turn)?
// ANSWER:
