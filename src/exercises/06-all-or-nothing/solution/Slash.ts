import { Board, Tetrimino, Turn } from 'falling-classes';

/**
 *  left      right
 *  1 . . .   . . . 1
 *  . 2 . .   . . 2 .
 *  . . 3 .   . 3 . .
 *  . . . 4   4 . . .
 */
export class Slash extends Tetrimino {
  constructor(board: Board) {
    super(board, 'X', [3, -1], [4, 0], [5, 1], [6, 2]);
  }

  override checkAndMoveToLeft(): boolean {
    return this.moveToLeftIfClear(...this.squares);
  }

  override checkAndMoveToRight(): boolean {
    return this.moveToRightIfClear(...this.squares);
  }

  override checkAndMoveDown(): boolean {
    return this.moveDownIfClear(...this.squares);
  }

  // The ? lets a caller leave the turn out. The _ says that it is not used.
  override checkAndRotate(_turn?: Turn): boolean {
    if (this.direction === 'left') {
      return this.turnIfClear('right', [3, 0], [1, 0], [-1, 0], [-3, 0]);
    }
    return this.turnIfClear('left', [-3, 0], [-1, 0], [1, 0], [3, 0]);
  }
}

// WHY: Why must a turn look at all four cells before it moves any square?
// ANSWER: If a later cell were blocked, the squares already moved would be
// left behind, and the piece would have lost its shape.
