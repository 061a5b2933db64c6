import { Turn } from 'falling-classes';
import { Wrapper } from './Wrapper';

/** Tries a refused turn one column to the right, then one to the left. */
export class Kicking extends Wrapper {
  override checkAndRotate(turn?: Turn): boolean {
    const { inner } = this;
    if (inner.checkAndRotate(turn)) return true;
    if (inner.checkAndMoveToRight()) {
      if (inner.checkAndRotate(turn)) return true;
      inner.checkAndMoveToLeft();
    }
    if (inner.checkAndMoveToLeft()) {
      if (inner.checkAndRotate(turn)) return true;
      inner.checkAndMoveToRight();
    }
    return false;
  }
}

/** Counts the moves and turns that happen. */
export class Counting extends Wrapper {
  count = 0;

  override checkAndMoveToLeft(): boolean {
    return this.note(this.inner.checkAndMoveToLeft());
  }

  override checkAndMoveToRight(): boolean {
    return this.note(this.inner.checkAndMoveToRight());
  }

  override checkAndMoveDown(): boolean {
    return this.note(this.inner.checkAndMoveDown());
  }

  override checkAndRotate(turn?: Turn): boolean {
    return this.note(this.inner.checkAndRotate(turn));
  }

  private note(happened: boolean): boolean {
    if (happened) this.count += 1;
    return happened;
  }
}

// WHY: Why is a shape a good use of a subclass, but an extra a poor one?
// ANSWER: A piece has exactly one shape, and a class has exactly one parent.
// Extras come in any mix, and would need a class for each mix and shape.
