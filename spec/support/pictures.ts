import { Board } from '../../src/index';

/** Splits a picture written in a template string into its rows. */
export function rows(picture: string) {
  return picture.trim().split(/\s+/);
}

/** A board whose bottom rows are the picture. */
export function boardOf(picture: string) {
  return Board.fromRows(rows(picture));
}

/** The bottom rows of a board, with the piece's squares as 1 to 4. */
export function bottomRows(count: number, board: Board, piece?) {
  const cells = board.toRows().map((row) => row.split(''));
  piece?.squares.forEach(({ hPosition, vPosition }, index) => {
    if (vPosition >= 0) cells[vPosition][hPosition] = String(index + 1);
  });
  return cells.slice(-count).map((row) => row.join(''));
}

/** Where s1 to s4 are. */
export function cellsOf(piece) {
  return piece.squares.map((square) => [square.hPosition, square.vPosition]);
}

/** Carries a piece somewhere, through anything in the way. */
export function carry(piece, right: number, down: number) {
  for (const square of piece.squares) square.moveBy(right, down);
}
