import { Board, PieceClass } from 'falling-classes';
import { expect, fillAround, fits, snapshot } from './helpers';

/** Throws if the class breaks the contract of a Tetrimino. */
export function testPiece(Piece: PieceClass): void {
  // Each part starts with a new piece on a new board.
  let board = new Board();
  let piece = new Piece(board);
  for (let step = 0; step < 10; step++) piece.checkAndMoveToLeft();
  expect(fits(piece, board), 'it stops at the left wall');

  board = new Board();
  piece = new Piece(board);
  expect(fits(piece, board), 'it appears in free cells');

  // TODO: test more promises, until all five faulty classes are caught.
}

// WHY: Your test names no subclass. Why is that better than a test for each?
// ANSWER:
