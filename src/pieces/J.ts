import type { Board } from '../board/Board';
import type { Turn } from './Direction';
import { Tetrimino } from './Tetrimino';

/**
 *  left    up      right   down
 *  . . .   . 1 .   4 . .   . 3 4
 *  1 2 3   . 2 .   3 2 1   . 2 .
 *  . . 4   4 3 .   . . .   . 1 .
 */
export class J extends Tetrimino {
  constructor(board: Board) {
    super(board, 'J', [3, 0], [4, 0], [5, 0], [5, 1]);
  }

  override checkAndMoveToLeft(): boolean {
    const { s1, s2, s3, s4 } = this;
    switch (this.direction) {
      case 'left':
        return this.moveToLeftIfClear(s1, s4);
      case 'up':
        return this.moveToLeftIfClear(s1, s2, s4);
      case 'right':
        return this.moveToLeftIfClear(s3, s4);
      case 'down':
        return this.moveToLeftIfClear(s1, s2, s3);
    }
  }

  override checkAndMoveToRight(): boolean {
    const { s1, s2, s3, s4 } = this;
    switch (this.direction) {
      case 'left':
        return this.moveToRightIfClear(s3, s4);
      case 'up':
        return this.moveToRightIfClear(s1, s2, s3);
      case 'right':
        return this.moveToRightIfClear(s1, s4);
      case 'down':
        return this.moveToRightIfClear(s1, s2, s4);
    }
  }

  override checkAndMoveDown(): boolean {
    const { s1, s2, s3, s4 } = this;
    switch (this.direction) {
      case 'left':
        return this.moveDownIfClear(s1, s2, s4);
      case 'up':
        return this.moveDownIfClear(s3, s4);
      case 'right':
        return this.moveDownIfClear(s1, s2, s3);
      case 'down':
        return this.moveDownIfClear(s1, s4);
    }
  }

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return this.turnAroundIfClear(this.s2, turn);
  }
}
