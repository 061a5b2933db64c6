import fc from 'fast-check';
import { addressOf } from '../../../src/contract/Scene';
import { Game, ModernGame, T } from '../../../src/index';
import { PieceClasses } from '../../../src/inspector/stepMode/PieceClasses';
import { callOf } from '../../../src/inspector/stepMode/keys';
import { positionOf, restore } from '../../../src/inspector/stepMode/position';
import { boardOf, bottomRows, carry, cellsOf } from '../../support/pictures';

// A piece that a reader adds need only keep the contract.
jest.mock('../../../src/pieces/classicPieces', () => ({
  classicPieces: jest.requireActual(
    '../../../src/classroom/checker/sevenPieces',
  ).sevenPieces,
}));

const pieceClasses = new PieceClasses([]);

function open(address, game = new Game(), known = pieceClasses) {
  const warnings = [];
  const parts = [...new URLSearchParams(address)].filter(([, text]) => text);
  restore(game, Object.fromEntries(parts), known, (it) => warnings.push(it));
  return { game, warnings };
}

it.each([...pieceClasses.classes])(
  'a link restores %s any way up',
  (_, Piece) => {
    for (let turns = 0; turns < 4; turns++) {
      const game = new Game({ pieces: [Piece], board: boardOf('JJ....x..O') });
      game.board.fix(0, -1, 'I');
      for (let n = 0; n < turns; n++) game.rotate();
      carry(game.current, 2, 9);

      const { game: copy, warnings } = open(positionOf(game, pieceClasses));
      expect(warnings).toEqual([]);
      expect(copy.board).toEqual(game.board);
      for (const each of [game, copy]) each.rotate();
      expect(cellsOf(copy.current)).toEqual(cellsOf(game.current));
    }
  },
);

it.each([Game, ModernGame])('a link gives what a %p shows', (Rules) => {
  const onScreen = (game) => [
    game.board.toRows(),
    cellsOf(game.current),
    [game.current, game.held, ...game.next].map((piece) => piece?.kind),
    [game.current.active, game.status, game.score, game.lines, game.canHold],
  ];
  const key = fc.constantFrom(
    ...'left right clockwise drop hold fall'.split(' '),
  );
  const keys = fc.array(key, { maxLength: 90, size: 'max' });
  const holds = fc.property(fc.nat(), keys, (seed, keys) => {
    const game = new Rules({ seed });
    for (const key of keys) callOf(key, game)?.();
    const position = positionOf(game, pieceClasses);
    const { game: copy, warnings } = open(position, new Rules());
    expect([onScreen(copy), warnings]).toEqual([onScreen(game), []]);
    expect(Object.values(position).join('')).toMatch(/^[\w,-]+\w$/);
  });
  fc.assert(holds, { seed: 16, numRuns: 150 });
});

it.each(['...x......', '...x', '000x000000'])('reads the row %s', (rows) => {
  const { game, warnings } = open({ piece: 'T', rows });
  expect([bottomRows(1, game.board), warnings]).toEqual([['...x......'], []]);
});

it('places a grid piece by its first square in reading order', () => {
  const { game } = open('piece=modern-T&at=4,18');
  expect(bottomRows(2, game.board, game.current)).toEqual([
    '....4.....',
    '...123....',
  ]);
});

it('sets a scene up with the student’s class, even one named as ours', () => {
  const Mine = class S extends T {
    notes = [];
    note(...args) {
      this.notes.push(args);
    }
  };
  const address = addressOf({
    piece: 'S',
    calls: [
      ['checkAndMoveDown'],
      ['note', 'a;b)', [1]],
      ['checkAndRotate', 'clockwise'],
    ],
    rows: ['#.........'],
    blockers: [[9, 19]],
  });
  const { game, warnings } = open(
    address,
    new Game(),
    new PieceClasses([Mine]),
  );
  expect(warnings).toEqual([]);
  expect(game.current).toMatchObject({
    direction: 'up',
    notes: [['a;b)', [1]]],
    s2: { hPosition: 4, vPosition: 1 },
  });
  expect(bottomRows(1, game.board)).toEqual(['#........x']);
});

it.each([
  [{ piece: 'Q' }, 'no piece “Q”'],
  [{ piece: 'I', direction: 'down' }, 'no direction “down”'],
  [{ at: '9,3' }, 'does not fit at “9,3”'],
  [{ at: 'here' }, 'does not fit'],
  [{ rows: 'xx,x' }, '10 cells wide'],
  [{ lines: '-1' }, 'not a whole number'],
  [{ calls: 'constructor' }, 'cannot be made'],
  [{ calls: 'fall(alert())' }, 'cannot be made'],
])('says what is wrong with %j', (parts, message) => {
  const { warnings } = open({ piece: 'T', ...parts });
  expect(warnings).toEqual([expect.stringContaining(message)]);
});

it('a scene’s drops are made in a game that has not been started', () => {
  const waiting = new Game();
  waiting.pause();
  const calls = [['fullRows', 2], ['game.hardDrop'], ['game.hardDrop']];
  const { game, warnings } = open(addressOf({ calls }), waiting);
  expect(warnings).toEqual([]);
  expect(game).toMatchObject({ lines: 2, status: 'paused' });
  expect(game.board.fixedCells()).toHaveLength(8);
});

it('a link keeps a score below zero', () => {
  expect(open('score=-14').game.score).toBe(-14);
});
