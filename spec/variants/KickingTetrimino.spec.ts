import { Board, KickingTetrimino, modernPieces } from '../../src/index';
import { carry, cellsOf } from '../support/pictures';

// The Super Rotation System, with y running down: J, L, S, T and Z, then I.
const table = `
  0 to R | 0,0 -1,0 -1,-1 0,2 -1,2 | 0,0 -2,0 1,0 -2,1 1,-2
  R to 0 | 0,0 1,0 1,1 0,-2 1,-2 | 0,0 2,0 -1,0 2,-1 -1,2
  R to 2 | 0,0 1,0 1,1 0,-2 1,-2 | 0,0 -1,0 2,0 -1,-2 2,1
  2 to R | 0,0 -1,0 -1,-1 0,2 -1,2 | 0,0 1,0 -2,0 1,2 -2,-1
  2 to L | 0,0 1,0 1,-1 0,2 1,2 | 0,0 2,0 -1,0 2,-1 -1,2
  L to 2 | 0,0 -1,0 -1,1 0,-2 -1,-2 | 0,0 -2,0 1,0 -2,1 1,-2
  L to 0 | 0,0 -1,0 -1,1 0,-2 -1,-2 | 0,0 1,0 -2,0 1,2 -2,-1
  0 to L | 0,0 1,0 1,-1 0,2 1,2 | 0,0 -1,0 2,0 -1,-2 2,1
`;

const states = ['0', 'R', '2', 'L'];

const entries = table
  .trim()
  .split('\n')
  .flatMap((line) => {
    const [name, usual, long] = line.split('|').map((part) => part.trim());
    const [from, to] = name.split(' to ').map((state) => states.indexOf(state));
    const turn = to === (from + 1) % 4 ? 'clockwise' : 'anticlockwise';
    return [
      ['JLSTZ', usual],
      ['I', long],
    ].flatMap(([kinds, text]) => {
      const offsets = text
        .split(' ')
        .map((pair) => pair.split(',').map(Number));
      return offsets.map((_, index) => ({
        name,
        kinds,
        from,
        turn,
        offsets,
        index,
      }));
    });
  });

/** A piece in the middle of an empty well, in one of the four states. */
function pieceIn(kind, state, board = new Board()) {
  const piece = new modernPieces[kind](board);
  carry(piece, 0, 10);
  for (let turn = 0; turn < state; turn++) piece.checkAndRotate();
  return piece;
}

/** Where the piece would end up with each offset. */
function targets(kind, { from, turn, offsets }) {
  const piece = pieceIn(kind, from);
  piece.checkAndRotate(turn);
  return offsets.map(([x, y]) =>
    cellsOf(piece).map(([h, v]) => [h + x, v + y]),
  );
}

/** Fills the well, but for the piece's own cells and the given ones. */
function wedged(kind, from, room) {
  const board = new Board();
  const piece = pieceIn(kind, from, board);
  const open = new Set([...cellsOf(piece), ...room].map(String));
  for (let v = 0; v < 20; v++) {
    for (let h = 0; h < 10; h++)
      if (!open.has(`${h},${v}`)) board.fix(h, v, '#');
  }
  const fits = (cells) => cells.every(([h, v]) => board.isFree(h, v));
  return { piece, fits };
}

it('has a table of 80 entries', () => expect(entries).toHaveLength(80));

it.each(entries)('$kinds, $name: entry $index is used in its turn', (entry) => {
  const { kinds, from, turn, index } = entry;
  let reached = 0;
  for (const kind of kinds) {
    const places = targets(kind, entry);
    // Room for this offset alone, then also for each later one.
    for (const later of places.slice(index)) {
      const { piece, fits } = wedged(kind, from, [...places[index], ...later]);
      const first = places.findIndex(fits);
      expect(piece.checkAndRotate(turn)).toBe(true);
      expect(cellsOf(piece)).toEqual(places[first]);
      // For some shapes, room for one offset is room for an earlier one too.
      if (first === index) reached++;
    }
  }
  expect(reached).toBeGreaterThan(0);
});

it.each([...'IJLSTZ'])('%s stays as it is when no offset fits', (kind) => {
  const { piece } = wedged(kind, 0, []);
  const before = cellsOf(piece);
  expect(piece.checkAndRotate()).toBe(false);
  expect([piece.direction, cellsOf(piece)]).toEqual(['left', before]);
});

it('overrides turning, and inherits all the rest', () => {
  expect(Object.getOwnPropertyNames(KickingTetrimino.prototype)).toEqual([
    'constructor',
    'checkAndRotate',
  ]);
});
