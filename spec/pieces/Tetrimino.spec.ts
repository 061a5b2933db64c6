import fc from 'fast-check';
// Many times quicker than expect(), which counts in thousands of runs.
import { deepEqual, equal, ok } from 'node:assert/strict';
import { sevenPieces } from '../../src/classroom/checker/sevenPieces';
import { Board, matrixPieces, modernPieces, T } from '../../src/index';
import { boardOf, bottomRows, carry, cellsOf, rows } from '../support/pictures';

describe('what every piece inherits', () => {
  it('falls while it can, and then freezes where it is', () => {
    const board = boardOf('...#......');
    const piece = new T(board);
    carry(piece, 0, 17);
    piece.fall();
    expect(piece.active).toBe(true);
    piece.fall();
    expect(piece.active).toBe(false);
    expect(bottomRows(2, board)).toEqual(
      rows(`
      ...TTT....
      ...#T.....`),
    );
  });

  it.each([0, 3, 5])('refuses a turn of %i shifts', (count) => {
    const piece = new T(new Board());
    const shifts = Array(count).fill([0, 1]);
    expect(() => piece['turnIfClear']('up', ...shifts)).toThrow(
      `A turn needs four shifts, not ${count}.`,
    );
  });

  it('draws its four squares', () => {
    const paint = jest.fn();
    new T(new Board()).draw({ paint });
    expect(paint.mock.calls.join(' ')).toBe('3,0,T 4,0,T 5,0,T 4,1,T');
  });
});

const moves = [
  ['checkAndMoveToLeft', -1, 0],
  ['checkAndMoveToRight', 1, 0],
  ['checkAndMoveDown', 0, 1],
] as const;

const kickless = [...sevenPieces, ...Object.values(matrixPieces)];
const everyPiece = [...kickless, ...Object.values(modernPieces)].map(
  (Piece) => [`${Piece.name} ${new Piece(new Board()).kind}`, Piece] as const,
);

/** A piece anywhere, any way up, with a few fixed squares close by. */
const situations = fc.record({
  turns: fc.nat(3),
  right: fc.integer({ min: -5, max: 5 }),
  down: fc.integer({ min: -2, max: 19 }),
  clutter: fc.array(fc.tuple(fc.nat(3), fc.nat(4), fc.nat(4)), {
    maxLength: 6,
  }),
});

function arrange(Piece, { turns, right, down, clutter }) {
  const board = new Board();
  const piece = new Piece(board);
  for (let turn = 0; turn < turns; turn++) piece.checkAndRotate();
  carry(piece, right, down);
  const cells = cellsOf(piece);
  const allFree = (some) => some.every(([h, v]) => board.isFree(h, v));
  fc.pre(allFree(cells));
  for (const [square, x, y] of clutter) {
    const [h, v] = [cells[square][0] + x - 2, cells[square][1] + y - 2];
    const isOwn = cells.some((cell) => cell[0] === h && cell[1] === v);
    if (board.isFree(h, v) && !isOwn) board.fix(h, v, '#');
  }
  return { piece, cells, allFree };
}

const sides = { left: [-1, 0], up: [0, -1], right: [1, 0], down: [0, 1] };
const seeded = { seed: 7, numRuns: 300 };

// One set of specs for every subclass. That is what a base class is for.
describe.each(everyPiece)('%s', (_, Piece) => {
  it.each(moves)('%s moves if all four cells are free', (method, x, y) => {
    const agrees = fc.property(situations, (situation) => {
      const { piece, cells, allFree } = arrange(Piece, situation);
      const target = cells.map(([h, v]) => [h + x, v + y]);
      const expected = allFree(target) ? [true, target] : [false, cells];
      deepEqual([piece[method](), cellsOf(piece)], expected);
    });
    fc.assert(agrees, seeded);
  });

  it('turns as in open space if those cells are free, and never overlaps', () => {
    const turns = fc.constantFrom('clockwise', 'anticlockwise');
    const agrees = fc.property(situations, turns, (situation, turn) => {
      const { piece, cells, allFree } = arrange(Piece, situation);
      const { direction } = piece;
      const twin = new Piece(new Board());
      for (let n = 0; n < situation.turns; n++) twin.checkAndRotate();
      const canTurn = twin.checkAndRotate(turn);
      carry(twin, situation.right, situation.down);

      const turned = piece.checkAndRotate(turn);
      if (canTurn && allFree(cellsOf(twin))) {
        deepEqual([turned, cellsOf(piece)], [true, cellsOf(twin)]);
      } else if (kickless.includes(Piece) || !turned) {
        deepEqual([turned, cellsOf(piece)], [false, cells]);
      }
      equal(piece.direction, turned ? twin.direction : direction);
      ok(allFree(cellsOf(piece)));
    });
    fc.assert(agrees, seeded);
  });

  it('has s1 on the side that its direction names', () => {
    const piece = new Piece(new Board());
    for (const turn of ['clockwise', 'anticlockwise'] as const) {
      for (let turns = 0; turns < 4; turns++) {
        const [x, y] = sides[piece.direction];
        const reach = cellsOf(piece).map(([h, v]) => h * x + v * y);
        ok(reach[0] === Math.max(...reach), piece.direction);
        piece.checkAndRotate(turn);
      }
    }
  });

  it('never moves again once it is frozen', () => {
    const piece = new Piece(new Board());
    const cells = cellsOf(piece);
    piece.freeze();
    for (const [method] of moves) expect(piece[method]()).toBe(false);
    expect(piece.checkAndRotate()).toBe(false);
    piece.fall();
    expect(cellsOf(piece)).toEqual(cells);
  });

  it('fixes its squares only once', () => {
    const board = Board.fromRows(['##########']);
    const piece = new Piece(board);
    while (piece.active) piece.fall();
    board.clearLines();
    const before = board.toRows();
    piece.fall();
    piece.freeze();
    expect(board.toRows()).toEqual(before);
  });
});
