import { Board, Tetrimino, Turn } from 'falling-classes';

/**
 *  left      up
 *  . . . .   . 1 .
 *  1 2 . .   . 2 .
 *  . . 3 4   3 . .
 *  . . . .   4 . .
 */
export class MyPiece extends Tetrimino {
  constructor(board: Board) {
    super(board, 'M', [3, 0], [4, 0], [5, 1], [6, 1]);
  }

  override checkAndMoveToLeft(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'left') return this.moveToLeftIfClear(s1, s3);
    return this.moveToLeftIfClear(s1, s2, s3, s4);
  }

  override checkAndMoveToRight(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'left') return this.moveToRightIfClear(s2, s4);
    return this.moveToRightIfClear(s1, s2, s3, s4);
  }

  override checkAndMoveDown(): boolean {
    const { s1, s2, s3, s4 } = this;
    if (this.direction === 'up') return this.moveDownIfClear(s2, s4);
    return this.moveDownIfClear(s1, s2, s3, s4);
  }

  // With only two directions, either turn swaps them.
  override checkAndRotate(_turn?: Turn): boolean {
    const way = this.direction === 'left' ? 'clockwise' : 'anticlockwise';
    return this.turnAroundIfClear(this.s2, way);
  }
}

// WHY: Game was written before your piece was. How can it play it?
// ANSWER: Game only calls methods that Tetrimino declares. Each call is
// looked up on the object, so it reaches my code, which keeps the contract.
