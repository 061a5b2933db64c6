import fc from 'fast-check';
import { sevenPieces } from '../../src/classroom/checker/sevenPieces';
import {
  Board,
  Game,
  I,
  matrixPieces,
  ModernGame,
  O,
  T,
} from '../../src/index';
import { boardOf, bottomRows, cellsOf } from '../support/pictures';

const row = (game) => game.current.s1.vPosition;
const stack = (count, line) => Board.fromRows(new Array(count).fill(line));

describe('gravity', () => {
  it.each([30, 60, 144, 240])('is ten rows in 10.5 s at %i Hz', (hertz) => {
    const game = new Game({ pieces: [T] });
    for (let frame = 0; frame < 10.5 * hertz; frame++) game.tick(1000 / hertz);
    expect(row(game)).toBe(10);
  });

  it.each([
    [1, 1000],
    [2, 850],
    [3, 722.5],
    [20, 50],
    [500, 50],
  ])('at level %i takes %d ms a row', (level, time) => {
    const game = new Game({ pieces: [T], level });
    game.tick(time * 3 - 1);
    expect(row(game)).toBe(2);
    game.tick(2);
    expect(row(game)).toBe(3);
  });

  it('locks a piece when it next finds it unable to fall', () => {
    const game = new Game({ pieces: [O] });
    game.tick(18_999);
    expect(bottomRows(1, game.board)).toEqual(['..........']);
    expect(game.moveLeft()).toBe(true);
    game.tick(1);
    expect(bottomRows(1, game.board)).toEqual(['...OO.....']);
  });

  it('gives the piece after a hard drop a whole wait', () => {
    const game = new Game();
    game.tick(900);
    game.hardDrop();
    expect(game.timeUntilGravity()).toBe(1000);
  });
});

describe('the score', () => {
  it('is 1 a row for a soft drop, and 2 for a hard drop', () => {
    const game = new Game({ pieces: [O] });
    game.softDrop();
    expect(game.score).toBe(1);
    game.hardDrop();
    expect(game.score).toBe(1 + 2 * 17);
  });

  it.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('for %i lines is %i times the level', (lines, points) => {
    const board = stack(lines, '####.#####');
    const game = new Game({ board, pieces: [I], level: 3 });
    game.rotate();
    game.tick(18 * 723);
    expect([game.lines, game.score]).toEqual([lines, points * 3]);
  });

  it('uses the level before the clear, which rises every ten lines', () => {
    const game = new Game({ board: stack(12, '####.#####'), pieces: [I] });
    const levels = [1, 2, 3].map(() => {
      game.rotate();
      game.hardDrop();
      return game.level;
    });
    expect(levels).toEqual([1, 1, 2]);
    expect(game.score).toBe(3 * (800 + 2 * 17));
  });
});

describe('the next pieces', () => {
  it.each([0, 1, 3])('come in the same order when %i are shown', (preview) => {
    const expected = new Game({ seed: 4, preview: 6, pieces: [I, O, T] }).next;
    const game = new Game({ seed: 4, preview, pieces: [I, O, T] });
    for (const { kind } of expected) {
      game.hardDrop();
      expect(game.current.kind).toBe(kind);
      expect(game.next).toHaveLength(preview);
    }
  });
});

describe('the end', () => {
  it('comes when a new piece overlaps the stack', () => {
    const game = new Game({ board: stack(18, '....##....'), pieces: [O] });
    expect(game.status).toBe('playing');
    game.hardDrop();
    expect(game.status).toBe('over');
    game.resume();
    expect(game.status).toBe('over');
  });

  it('does not come from locking above the well, and no square is lost', () => {
    const game = new Game({ board: stack(17, '#.........'), pieces: [I] });
    game.rotate();
    while (game.moveLeft());
    game.hardDrop();
    expect(game.board.isFree(0, -1)).toBe(false);
    expect(game.status).toBe('playing');
  });
});

it('says what is wrong with a level or a tick', () => {
  expect(() => new Game({ level: 0 })).toThrow('from 1 up, not 0');
  expect(() => new Game().tick(NaN)).toThrow('or more, not NaN');
});

it.each<unknown>([undefined, '16', null, [16], Infinity, -1])(
  'refuses a tick of %p, and keeps its clock',
  (milliseconds) => {
    const game = new Game();
    expect(() => game.tick(milliseconds as number)).toThrow(/^A tick /);
    expect(game.timeUntilGravity()).toBe(1000);
  },
);

it.each([Infinity, 1e9, NaN, -1, 1.5])('refuses a preview of %p', (preview) => {
  expect(() => new Game({ preview })).toThrow(`pieces, not ${preview}.`);
});

it('refuses a misspelt turn, whichever piece it is for', () => {
  for (let seed = 0; seed < 30; seed++) {
    expect(() => new Game({ seed }).rotate('Clockwise' as never)).toThrow(
      "A turn is 'clockwise' or 'anticlockwise', not 'Clockwise'.",
    );
  }
});

const commands = [
  (game) => game.moveLeft(),
  (game) => game.moveRight(),
  (game) => game.rotate(),
  (game) => game.rotate('anticlockwise'),
  (game) => game.softDrop(),
  (game) => game.hardDrop(),
  (game) => game.hold?.(),
  (game) => game.tick(450),
];

describe.each([
  ['classic', (options) => new Game({ ...options, pieces: sevenPieces })],
  [
    'matrix',
    (options) => new Game({ ...options, pieces: Object.values(matrixPieces) }),
  ],
  ['modern', (options) => new ModernGame(options)],
])('a %s game', (_, newGame) => {
  it.each([
    ['paused', (game) => game.pause()],
    ['over', (game) => game.tick(1e9)],
  ])('is changed by nothing while it is %s', (status, stop) => {
    const game = newGame({});
    stop(game);
    expect(game.status).toBe(status);
    const before = JSON.stringify(game);
    for (const command of commands) command(game);
    expect(JSON.stringify(game)).toBe(before);
  });

  it('is the same after one long tick as after many short ones', () => {
    const [once, often] = [newGame({ level: 5 }), newGame({ level: 5 })];
    once.tick(20_000);
    for (let n = 0; n < 2000; n++) often.tick(10);
    expect(once.board.toRows()).toEqual(often.board.toRows());
    expect(cellsOf(once.current)).toEqual(cellsOf(often.current));
  });

  it('never makes or loses a square', () => {
    let lines = 0;
    const plays = fc.array(fc.constantFrom(...commands), {
      minLength: 150,
      maxLength: 300,
    });
    const keepsCount = fc.property(fc.nat(), plays, (seed, play) => {
      const board = boardOf('###...#### ###....### ####..####');
      const game = newGame({ seed, board });
      const locked = new Set();
      for (const command of play) {
        const piece = game.current;
        command(game);
        if (!piece.active) locked.add(piece);
      }
      const squares = board.fixedCells().length;
      expect(squares).toBe(21 + 4 * locked.size - 10 * game.lines);
      lines += game.lines;
    });
    fc.assert(keepsCount, { seed: 7, numRuns: 150 });
    expect(lines).toBeGreaterThan(20);
  });
});
