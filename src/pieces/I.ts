import type { Board } from '../board/Board';
import type { Turn } from './Direction';
import { Tetrimino } from './Tetrimino';

/**
 *  left      up
 *  . . . .   . 1 . .
 *  1 2 3 4   . 2 . .
 *  . . . .   . 3 . .
 *  . . . .   . 4 . .
 */
export class I extends Tetrimino {
  constructor(board: Board) {
    super(board, 'I', [3, 0], [4, 0], [5, 0], [6, 0]);
  }

  override checkAndMoveToLeft(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'left') {
      return this.moveToLeftIfClear(s1);
    } else {
      return this.moveToLeftIfClear(s1, s2, s3, s4);
    }
  }

  override checkAndMoveToRight(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'left') {
      return this.moveToRightIfClear(s4);
    } else {
      return this.moveToRightIfClear(s1, s2, s3, s4);
    }
  }

  override checkAndMoveDown(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'left') {
      return this.moveDownIfClear(s1, s2, s3, s4);
    } else {
      return this.moveDownIfClear(s4);
    }
  }

  // With only two directions, either turn swaps them.
  override checkAndRotate(_turn?: Turn): boolean {
    if (this.direction === 'left') {
      return this.turnAroundIfClear(this.s2, 'clockwise');
    } else {
      return this.turnAroundIfClear(this.s2, 'anticlockwise');
    }
  }
}
