import { Board, ModernGame, modernPieces } from '../../src/index';
import { boardOf, cellsOf } from '../support/pictures';

/** A game that deals these kinds in order, over and over. */
function gameOf(kinds: string, picture = '..........', level = 1) {
  let dealt = 0;
  const randomizer = {
    next: () => modernPieces[kinds[dealt++ % kinds.length]],
  };
  return new ModernGame({ randomizer, level, board: boardOf(picture) });
}

/** Plays the moves, and returns the points that the last one scored. */
function play(game, moves: string) {
  let before = 0;
  for (const move of moves.split(' ')) {
    before = game.score;
    if (move === 'sink') while (game.softDrop());
    else if (move === 'drop') game.hardDrop();
    else if (move === 'left') expect(game.moveLeft()).toBe(true);
    else if (move === 'right') expect(game.moveRight()).toBe(true);
    else
      expect(game.rotate({ cw: 'clockwise', acw: 'anticlockwise' }[move])).toBe(
        true,
      );
  }
  return game.score - before;
}

const names = (game) => game.awards.map((award) => award.name).join(', ');

describe('a new piece', () => {
  it.each([
    ['I', '3,0 4,0 5,0 6,0'],
    ['J', '3,-1 3,0 4,0 5,0'],
    ['L', '3,0 4,0 5,0 5,-1'],
    ['O', '4,-1 5,-1 4,0 5,0'],
    ['S', '3,0 4,0 4,-1 5,-1'],
    ['T', '3,0 4,0 5,0 4,-1'],
    ['Z', '3,-1 4,-1 4,0 5,0'],
  ])('%s appears flat side down and falls one row at once', (kind, cells) => {
    const game = gameOf(kind);
    expect(cellsOf(game.current).join(' ')).toBe(cells);
    game.hardDrop();
    expect(cellsOf(game.current).join(' ')).toBe(cells);
    expect(game.next).toHaveLength(5);
  });

  it('ends the game if it locks wholly above the well', () => {
    const board = Board.fromRows(new Array(20).fill('#######...'));
    const game = new ModernGame({ board, pieces: [modernPieces.O] });
    play(game, 'left left left left');
    expect(game.status).toBe('playing');
    game.hardDrop();
    expect(game.status).toBe('over');
  });
});

it.each([
  [1, 1000],
  [2, 793],
  [10, 64.15],
  [20, 0.46],
  [99, 0.46],
])('a row at level %i takes %d ms', (level, time) => {
  expect(gameOf('T', undefined, level).timeUntilGravity()).toBeCloseTo(time, 1);
});

describe('hold', () => {
  it('works once until the next lock, and gives the piece back as new', () => {
    const game = gameOf('TIO');
    const fresh = cellsOf(game.current);
    play(game, 'cw left sink');
    expect(game.hold()).toBe(true);
    expect(game.hold()).toBe(false);
    expect([game.current.kind, game.held?.kind]).toEqual(['I', 'T']);
    game.hardDrop();
    expect(game.hold()).toBe(true);
    expect([game.current.kind, game.held?.kind]).toEqual(['T', 'O']);
    expect([game.current.direction, cellsOf(game.current)]).toEqual([
      'left',
      fresh,
    ]);
  });
});

describe('lock delay', () => {
  function slide(game, times) {
    for (let n = 0; n < times; n++) {
      game.tick(400);
      play(game, n % 2 === 0 ? 'left' : 'right');
    }
  }

  it('is 500 ms, and neither a soft drop nor a refused move changes it', () => {
    const game = gameOf('T');
    const piece = game.current;
    play(game, 'left left left sink');
    game.tick(499);
    expect([game.softDrop(), game.moveLeft()]).toEqual([false, false]);
    expect(piece.active).toBe(true);
    game.tick(1);
    expect(piece.active).toBe(false);
  });

  it('is as long at the highest speed', () => {
    const game = gameOf('T', undefined, 20);
    const piece = game.current;
    game.tick(505);
    expect(piece.active).toBe(true);
    game.tick(5);
    expect(piece.active).toBe(false);
  });

  it('starts afresh when a piece slides onto a ledge', () => {
    const game = gameOf('O', '####......');
    game.tick(18_900);
    play(game, 'left');
    expect(game.timeUntilGravity()).toBe(500);
  });

  it('runs out after 15 restarts', () => {
    const game = gameOf('T');
    const piece = game.current;
    play(game, 'sink');
    slide(game, 14);
    expect(piece.active).toBe(true);
    slide(game, 1);
    expect(piece.active).toBe(false);
  });

  it('gets its 15 back on a lower row', () => {
    const game = gameOf('O', '#####.....');
    const piece = game.current;
    play(game, 'sink');
    slide(game, 14);
    play(game, 'right right sink');
    slide(game, 14);
    expect(piece.active).toBe(true);
    slide(game, 1);
    expect(piece.active).toBe(false);
  });

  it('cannot be put off for ever by turning', () => {
    const game = gameOf('I');
    const piece = game.current;
    play(game, 'sink');
    for (let n = 0; n < 100; n++) {
      game.rotate();
      game.tick(200);
    }
    expect(piece.active).toBe(false);
  });
});

const slot = `
  ####......
  ###...####
  ####.#####`;

describe('played-out T-spins', () => {
  // prettier-ignore
  it.each([
    ['T-spin', 400, 'cw sink cw drop', `
      ####......
      ###...###.
      ####.####.`],
    ['T-spin Single', 800, 'cw sink cw drop', `
      ####......
      ###...###.
      ####.#####`],
    ['T-spin Double', 1200, 'cw sink cw drop', slot],
    ['T-spin Triple', 1600, 'right sink left cw drop', `
      ####......
      ###.......
      ###.######
      ###..#####
      ###.######`],
    ['Mini T-spin Single', 200, 'left left left sink cw drop', `
      .#########`],
    ['Mini T-spin', 100, 'left left left sink cw drop', `
      .########.`],
    // One corner beside the point is open, but it took the fifth offset.
    ['T-spin Double', 1200, 'right sink left cw drop', `
      ####......
      ###.......
      ###.######
      ###..#####
      ###..#####`],
  ])('%s scores %i', (name, points, moves, picture) => {
    const game = gameOf('T', picture);
    expect(play(game, moves)).toBe(points);
    expect(names(game)).toBe(name);
  });

  it('counts when the lock delay locks it, times the level', () => {
    const game = gameOf('T', slot, 3);
    play(game, 'cw sink cw');
    const before = game.score;
    game.tick(500);
    expect(game.score - before).toBe(3600);
  });

  it.each([
    ['a hard drop', (game) => game.hardDrop()],
    ['a soft drop', (game) => game.softDrop()],
    ['gravity', (game) => game.tick(1000)],
  ])('is cancelled by a fall from %s', (_, fall) => {
    // The turn ends among three filled corners, with a gap below it.
    const game = gameOf(
      'T',
      `
      ...#.#....
      ..........
      ...#......
      ..........`,
    );
    game.current.squares.forEach((square) => square.moveBy(0, 17));
    play(game, 'cw');
    fall(game);
    game.hardDrop();
    expect(names(game)).toBe('');
  });
});

describe('bonuses', () => {
  const shaft = (count) => new Array(count).fill('#####.####').join(' ');
  const clear = (game) => play(game, 'cw sink drop');

  it('adds half for back-to-back, 50 a combo, and 2000 for an empty board', () => {
    const game = gameOf('I', shaft(12), 2);
    expect([clear(game), names(game)]).toEqual([2 * 800, 'Quad']);
    expect([clear(game), names(game)]).toEqual([
      2 * 1250,
      'Quad, Back-to-back, Combo 1',
    ]);
    expect([clear(game), names(game)]).toEqual([
      2 * 3300,
      'Quad, Back-to-back, Combo 2, All clear',
    ]);
  });

  it('keeps back-to-back, but not the combo, over a piece that clears nothing', () => {
    const game = gameOf('IOI', shaft(8));
    clear(game);
    play(game, 'left left left drop');
    expect([clear(game), names(game)]).toEqual([1200, 'Quad, Back-to-back']);
  });

  it('loses back-to-back to an easy clear', () => {
    const game = gameOf('I', `###....### ${shaft(8)}`);
    clear(game);
    play(game, 'drop');
    expect(names(game)).toBe('Single, Combo 1');
    clear(game);
    expect(names(game)).toBe('Quad, Combo 2, All clear');
  });

  it('adds 800 for a single that empties the board', () => {
    const game = gameOf('I', '###....###');
    expect(play(game, 'sink drop')).toBe(900);
  });
});
