import { sevenPieces } from '../../src/classroom/checker/sevenPieces';
import {
  Board,
  matrixPieces,
  MatrixTetrimino,
  modernPieces,
} from '../../src/index';
import { bottomRows, carry, cellsOf, rows } from '../support/pictures';

const covered = (piece) => cellsOf(piece).map(String).sort();

it.each(sevenPieces)('a matrix piece appears where %p does', (Piece) => {
  const classic = new Piece(new Board());
  const matrix = new matrixPieces[classic.kind](new Board());
  expect(matrix).toBeInstanceOf(MatrixTetrimino);
  expect(cellsOf(matrix)).toEqual(cellsOf(classic));
});

it('turns its whole grid, sending (x, y) to (3 - y, x)', () => {
  const board = new Board();
  const piece = new matrixPieces.L(board);
  carry(piece, -3, 17);
  piece.checkAndRotate();
  expect(bottomRows(4, board, piece)).toEqual(
    rows(`
    .41.......
    ..2.......
    ..3.......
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

const gridPieces = [matrixPieces, modernPieces].flatMap(Object.values);
const moved = (cells, x, y) => cells.map(([h, v]) => [h + x, v + y]);

it.each(gridPieces)('%p keeps what an inherited turn made of it', (Piece) => {
  for (const pivot of ['s1', 's2', 's3', 's4']) {
    const piece = new Piece(new Board());
    carry(piece, 0, 8);
    piece.turnAroundIfClear(piece[pivot], 'clockwise');
    const cells = cellsOf(piece);
    piece.checkAndMoveDown();
    expect(cellsOf(piece)).toEqual(moved(cells, 0, 1));

    // Its own turn goes on from there, as if it had made the first too.
    const twin = new Piece(new Board());
    twin.checkAndRotate();
    const [[h, v]] = cellsOf(twin);
    carry(twin, piece.s1.hPosition - h, piece.s1.vPosition - v);
    twin.checkAndRotate();
    piece.checkAndRotate();
    expect([piece.direction, cellsOf(piece)]).toEqual(['right', cellsOf(twin)]);
  }
});

it('keeps any shape that turnIfClear gives it', () => {
  const piece = new gridPieces[0](new Board());
  piece.turnIfClear('up', [0, 0], [0, 1], [0, 2], [0, 5]);
  const cells = cellsOf(piece);
  piece.checkAndMoveToLeft();
  expect(cellsOf(piece)).toEqual(moved(cells, -1, 0));
});
