import type { Board } from '../board/Board';
import type { Turn } from './Direction';
import { Tetrimino } from './Tetrimino';

/**
 *  left    up
 *  1 2 .   . 1 .
 *  . 3 4   3 2 .
 *  . . .   4 . .
 */
export class Z extends Tetrimino {
  constructor(board: Board) {
    super(board, 'Z', [3, 0], [4, 0], [4, 1], [5, 1]);
  }

  override checkAndMoveToLeft(): boolean {
    const { s1, s3, s4 } = this;
    if (this.direction === 'left') {
      return this.moveToLeftIfClear(s1, s3);
    } else {
      return this.moveToLeftIfClear(s1, s3, s4);
    }
  }

  override checkAndMoveToRight(): boolean {
    const { s1, s2, s4 } = this;
    if (this.direction === 'left') {
      return this.moveToRightIfClear(s2, s4);
    } else {
      return this.moveToRightIfClear(s1, s2, s4);
    }
  }

  override checkAndMoveDown(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'left') {
      return this.moveDownIfClear(s1, s3, s4);
    } else {
      return this.moveDownIfClear(s2, s4);
    }
  }

  // No square stays where it is, so each is given a shift of its own.
  override checkAndRotate(_turn?: Turn): boolean {
    if (this.direction === 'left') {
      return this.turnIfClear('up', [1, 0], [0, 1], [-1, 0], [-2, 1]);
    } else {
      return this.turnIfClear('left', [-1, 0], [0, -1], [1, 0], [2, -1]);
    }
  }
}
