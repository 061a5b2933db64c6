import { Board, Tetrimino, Turn } from 'falling-classes';

/**
 *  TODO: draw your piece here, in each of its directions.
 *
 *  left
 *  1 2
 *  3 4
 */
export class MyPiece extends Tetrimino {
  constructor(board: Board) {
    // TODO: this is still an O. Give it a letter and four [column, row] cells.
    super(board, 'O', [4, 0], [5, 0], [4, 1], [5, 1]);
  }

  override checkAndMoveToLeft(): boolean {
    return false; // TODO
  }

  override checkAndMoveToRight(): boolean {
    return false; // TODO
  }

  override checkAndMoveDown(): boolean {
    return false; // TODO
  }

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return false; // TODO
  }
}

// WHY: Game was written before your piece was. How can it play it?
// ANSWER:
