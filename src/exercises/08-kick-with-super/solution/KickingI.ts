import { I, Turn } from 'falling-classes';

/** How many columns to slide, in the order to try them. Left is negative. */
const kicks = [0, 1, -1, -2];

export class KickingI extends I {
  override checkAndRotate(turn?: Turn): boolean {
    for (const kick of kicks) {
      this.slide(kick);
      if (super.checkAndRotate(turn)) return true;
      this.slide(-kick);
    }
    return false;
  }

  /** Moves sideways without looking. A turn looks at the cells it ends on. */
  private slide(columns: number): void {
    for (const square of this.squares) square.moveBy(columns, 0);
  }
}

// WHY: What would happen if your method called this.checkAndRotate(turn)
// where it calls super.checkAndRotate(turn)?
// ANSWER: A call on this is looked up from KickingI, so the method would call
// itself without end. super starts the search at the parent.
