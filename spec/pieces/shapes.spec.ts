import { Board, I, J, L, O, S, T, Tetrimino, Z } from '../../src/index';
import { boardOf, carry, cellsOf } from '../support/pictures';

/** Columns 3 to 6 and rows -1 to 2, with each square as its number. */
function picture(piece) {
  const grid = [0, 1, 2, 3].map(() => [...'....']);
  cellsOf(piece).forEach(([h, v], index) => (grid[v + 1][h - 3] = index + 1));
  return grid.map((row) => row.join(''));
}

/** Pictures that stand side by side, one for each direction. */
function pictures(text) {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/));
  return lines[0].map((_, column) => lines.map((line) => line[column]));
}

const directions = ['left', 'up', 'right', 'down'];

// prettier-ignore
const shapes = [
  [I, `....  .1..
       1234  .2..
       ....  .3..
       ....  .4..`],
  [J, `....  .1..  4...  .34.
       123.  .2..  321.  .2..
       ..4.  43..  ....  .1..
       ....  ....  ....  ....`],
  [L, `....  41..  ..4.  .3..
       123.  .2..  321.  .2..
       4...  .3..  ....  .14.
       ....  ....  ....  ....`],
  [O, `....
       .12.
       .34.
       ....`],
  [S, `....  ....
       .34.  .1..
       12..  .23.
       ....  ..4.`],
  [T, `....  .1..  .4..  .3..
       123.  42..  321.  .24.
       .4..  .3..  ....  .1..
       ....  ....  ....  ....`],
  [Z, `....  ....
       12..  .1..
       .34.  32..
       ....  4...`],
] as const;

describe.each(shapes)('%p', (Piece, text) => {
  const expected = pictures(text);

  it.each([
    ['clockwise', 1],
    ['anticlockwise', 3],
  ] as const)('goes %s through its pictures and back', (turn, step) => {
    const piece = new Piece(new Board());
    for (let turns = 0; turns <= 4; turns++) {
      const index = (turns * step) % expected.length;
      expect(picture(piece)).toEqual(expected[index]);
      expect(piece.direction).toBe(directions[index]);
      expect(piece.checkAndRotate(turn)).toBe(expected.length > 1);
    }
  });

  it('extends Tetrimino with four checks of its own', () => {
    expect(Object.getPrototypeOf(Piece)).toBe(Tetrimino);
    expect(new Piece(new Board()).kind).toBe(Piece.name);
    expect(Object.getOwnPropertyNames(Piece.prototype)).toEqual([
      'constructor',
      'checkAndMoveToLeft',
      'checkAndMoveToRight',
      'checkAndMoveDown',
      'checkAndRotate',
    ]);
  });

  it('stops at the walls while it is still in the top rows', () => {
    const piece = new Piece(new Board());
    const columns = () => cellsOf(piece).map(([h]) => h);
    for (let push = 0; push < 12; push++) piece.checkAndMoveToLeft();
    expect(Math.min(...columns())).toBe(0);
    for (let push = 0; push < 12; push++) piece.checkAndMoveToRight();
    expect(Math.max(...columns())).toBe(9);
  });
});

it.each([
  ['the left wall', 0, '..........'],
  ['the right wall', 9, '..........'],
  ['the sides of a shaft', 5, '#####.####'],
])('an upright I is not turned into %s', (_, column, row) => {
  const piece = new I(boardOf(`${row} ${row} ${row} ${row}`));
  piece.checkAndRotate();
  carry(piece, column - 4, 17);
  const before = cellsOf(piece);
  expect(piece.checkAndRotate()).toBe(false);
  expect(piece.checkAndRotate('anticlockwise')).toBe(false);
  expect(cellsOf(piece)).toEqual(before);
  expect(piece.direction).toBe('up');
});
