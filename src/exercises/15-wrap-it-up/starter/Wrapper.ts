// This file is finished, for extras.ts to use.
import { Turn } from 'falling-classes';

/** Whatever has these four methods will do: a piece, or a wrapped piece. */
export interface Movable {
  checkAndMoveToLeft(): boolean;
  checkAndMoveToRight(): boolean;
  checkAndMoveDown(): boolean;
  checkAndRotate(turn?: Turn): boolean;
}

/** Passes every call on. `implements` promises that it has Movable's methods. */
export class Wrapper implements Movable {
  protected readonly inner: Movable;

  constructor(inner: Movable) {
    this.inner = inner;
  }

  checkAndMoveToLeft(): boolean {
    return this.inner.checkAndMoveToLeft();
  }

  checkAndMoveToRight(): boolean {
    return this.inner.checkAndMoveToRight();
  }

  checkAndMoveDown(): boolean {
    return this.inner.checkAndMoveDown();
  }

  checkAndRotate(turn?: Turn): boolean {
    return this.inner.checkAndRotate(turn);
  }
}
