import { Board, Tetrimino, Turn } from 'falling-classes';

/**
 *  left    up      right   down
 *  . . 4   . 1 .   . 3 .   4 . .
 *  1 2 .   3 2 .   . 2 1   . 2 3
 *  . 3 .   . . 4   4 . .   . 1 .
 */
export class Kite extends Tetrimino {
  constructor(board: Board) {
    super(board, 'K', [3, 1], [4, 1], [4, 2], [5, 0]);
  }

  // TODO: Kite lacks one of the methods that Tetrimino declares abstract.

  override checkAndMoveToRight(): boolean {
    // Short for: const s1 = this.s1; const s2 = this.s2; and so on.
    const { s1, s2, s3, s4, direction } = this;
    if (direction === 'left') return this.moveToRightIfClear(s2, s3, s4);
    if (direction === 'up') return this.moveToRightIfClear(s1, s2, s4);
    return this.moveToRightIfClear(s1, s3, s4); // right and down
  }

  override checkAndMoveDown(): boolean {
    const { s1, s2, s3, s4, direction } = this;
    if (direction === 'up') return this.moveDownIfClear(s2, s3, s4);
    if (direction === 'right') return this.moveDownIfClear(s1, s2, s4);
    return this.moveDownIfClear(s1, s3, s4); // left and down
  }

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return this.turnAroundIfClear(this.s2, turn);
  }
}

// WHY: What do we gain by declaring the method abstract in Tetrimino,
// instead of leaving it out of Tetrimino altogether?
// ANSWER:
