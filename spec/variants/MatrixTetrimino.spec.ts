import {
  Board,
  classicPieces,
  matrixPieces,
  MatrixTetrimino,
} from '../../src/index';
import { bottomRows, carry, cellsOf, rows } from '../support/pictures';

const covered = (piece) => cellsOf(piece).map(String).sort();

it.each(classicPieces)('a matrix piece appears where %p does', (Piece) => {
  const classic = new Piece(new Board());
  const matrix = new matrixPieces[classic.kind](new Board());
  expect(matrix).toBeInstanceOf(MatrixTetrimino);
  expect(covered(matrix)).toEqual(covered(classic));
});

it('turns its whole grid, sending (x, y) to (3 - y, x)', () => {
  const board = new Board();
  const piece = new matrixPieces.L(board);
  carry(piece, -3, 17);
  piece.checkAndRotate();
  expect(bottomRows(4, board, piece)).toEqual(
    rows(`
    .12.......
    ..3.......
    ..4.......
    ..........`),
  );
});

it('keeps an O from wobbling', () => {
  const piece = new matrixPieces.O(new Board());
  const before = covered(piece);
  piece.checkAndRotate();
  expect(covered(piece)).toEqual(before);
});

it('turns in the place that the inherited fall() took it to', () => {
  const piece = new matrixPieces.I(new Board());
  piece.fall();
  piece.checkAndRotate();
  expect(covered(piece)).toEqual(['5,0', '5,1', '5,2', '5,3']);
});

it.each([[[1, 1, 1, 0]], [[1, 1, 1, 1, 0]]])('refuses the grid %j', (grid) => {
  expect(() => new MatrixTetrimino(new Board(), 'V', grid)).toThrow(
    'The grid of V must be square, with four ones.',
  );
});
