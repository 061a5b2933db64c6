import type { Board } from '../board/Board';
import type { Turn } from './Direction';
import { Tetrimino } from './Tetrimino';

/**
 *  left
 *  1 2
 *  3 4
 */
export class O extends Tetrimino {
  constructor(board: Board) {
    super(board, 'O', [4, 0], [5, 0], [4, 1], [5, 1]);
  }

  override checkAndMoveToLeft(): boolean {
    const { s1, s3 } = this;
    return this.moveToLeftIfClear(s1, s3);
  }

  override checkAndMoveToRight(): boolean {
    const { s2, s4 } = this;
    return this.moveToRightIfClear(s2, s4);
  }

  override checkAndMoveDown(): boolean {
    const { s3, s4 } = this;
    return this.moveDownIfClear(s3, s4);
  }

  // An O looks the same every way up, so it never turns.
  override checkAndRotate(_turn?: Turn): boolean {
    return false;
  }
}
