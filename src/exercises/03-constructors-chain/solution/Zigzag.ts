import { Board, Tetrimino, Turn } from 'falling-classes';

export class Zigzag extends Tetrimino {
  constructor(board: Board) {
    super(board, 'W', [3, 0], [4, 1], [5, 0], [6, 1]);
  }

  // The rest is finished. No square shields another, so a move asks all four:
  // ...this.squares hands them over as four arguments.

  override checkAndMoveToLeft(): boolean {
    return this.moveToLeftIfClear(...this.squares);
  }

  override checkAndMoveToRight(): boolean {
    return this.moveToRightIfClear(...this.squares);
  }

  override checkAndMoveDown(): boolean {
    return this.moveDownIfClear(...this.squares);
  }

  // If the caller gives no turn, it is 'clockwise'.
  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return this.turnAroundIfClear(this.s2, turn);
  }
}

// WHY: Why may a constructor not use `this` before it has called super(...)?
// ANSWER: The parent's constructor has not run yet, so the object is not set
// up: it has no s1 or direction to use.
