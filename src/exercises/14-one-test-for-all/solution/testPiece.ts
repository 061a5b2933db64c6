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
  for (let step = 0; step < 10; step++) piece.checkAndMoveToRight();
  expect(fits(piece, board), 'it stops at the right wall');

  piece = new Piece(new Board());
  expect(piece.checkAndMoveToLeft(), 'a move in open space returns true');

  piece = new Piece(new Board());
  const start = snapshot(piece);
  for (let turn = 0; turn < 4; turn++) piece.checkAndRotate();
  expect(snapshot(piece) === start, 'four turns bring it back');

  board = new Board();
  piece = new Piece(board);
  fillAround(piece, board);
  piece.checkAndMoveDown();
  piece.checkAndRotate();
  expect(snapshot(piece) === start, 'a refusal changes nothing');
}

// WHY: Your test names no subclass. Why is that better than a test for each?
// ANSWER: It states what Game needs from every piece, once. A subclass that
// is written next year can be tested without a new line of test.
