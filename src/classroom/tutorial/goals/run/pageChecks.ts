// The goals of the page, once it has whole pieces.
import type { Game } from '../../../../game/Game';
import type { Cell } from '../../../../pieces/Tetrimino';
import { fillRows } from './boardChecks';
import {
  areSameCells,
  cellsNotIn,
  landedCells,
  letterOf,
  outlineOf,
  paintedCells,
  shiftedCells,
} from './cells';
import { dropUntilOver } from './gameChecks';
import { endlessPlayer, Player } from './Player';
import { recordCalls, usualTime } from './RunningProject';
import type { ExportName, RunChecks, RunningProject } from './RunningProject';
import { demand, demandValue } from './Unmet';

/** With equal odds among ten pieces, one stays away this long 1 time in 500. */
const longestDrought = 60;

export const pageChecks: RunChecks = {
  'page-has-pieces'(project) {
    const player = endlessPlayer(project);
    // The reader's own pieces may have any number of squares.
    for (let count = 0; count < 10; count++) {
      if (player.newPiece().length === 4) return;
      player.land();
    }
    const yours = player.newPiece();
    throw player.unmet('Nothing that falls has four squares.', { yours });
  },

  'up-key': (project) => checkTurnKey(endlessPlayer(project), 'ArrowUp', 'Up'),

  'page-deals-both'(project) {
    const player = endlessPlayer(project);
    const awaited = new Set<string | undefined>(['I', 'O']);
    for (let count = 0; count < longestDrought; count++) {
      awaited.delete(letterOf(player.newPiece()));
      if (awaited.size === 0) return;
      player.land();
    }
    demand(false, `${longestDrought} pieces fell, with no ${[...awaited][0]}.`);
  },

  'page-uses-game'(project) {
    const methods = {
      Left: 'moveLeft',
      Right: 'moveRight',
      Down: 'softDrop',
      Up: 'rotate',
    } as const;
    for (const [key, method] of Object.entries(methods)) {
      const { player, calls } = openRecording(project.afresh(), method);
      player.press(`Arrow${key}`);
      demand(calls.length > 0, `${key} does not call the game's ${method}.`);
    }
  },

  'z-key'(project) {
    for (const key of ['z', 'Z']) {
      const fresh = project.afresh();
      const calls: unknown[][] = [];
      fresh.instancesOf('Game', (game) => recordCalls(game, 'rotate', calls));
      const name = key === 'Z' ? 'Z with Caps Lock on' : 'Z';
      checkTurnKey(endlessPlayer(fresh), key, name);
      const what = `After ${name}, the turn that rotate was given`;
      demandValue(what, calls[0]?.[0], 'anticlockwise');
    }
  },

  'page-is-random'(project) {
    const player = endlessPlayer(project);
    const order: string[] = [];
    while (order.push(outlineOf(player.newPiece())) < 4) player.land();
    for (const later of [98_765_432, 123_456_789]) {
      const again = endlessPlayer(project.afresh(), usualTime + later);
      for (const outline of order) {
        if (outlineOf(again.newPiece()) !== outline) return;
        again.land();
      }
    }
    demand(false, 'Three visits to the page began with the same four pieces.');
  },

  'page-uses-bag': (project) => demandMade(project, 'BagRandomizer'),

  'page-ticks'(project) {
    const { player, calls } = openRecording(project, 'tick');
    // A slow screen, so that a fixed sixtieth of a second is not enough.
    for (let frame = 0; frame < 20; frame++) player.page.pass(40);
    const total = calls.reduce((sum, [time]) => sum + Number(time), 0);
    demand(
      Math.abs(total - 800) <= 200,
      `In 800 milliseconds on a slow screen, the page gave the game's tick ${total} in all.`,
    );
  },

  ghost(project) {
    const player = new Player(project);
    const expected = landedCells(player.newPiece());
    const yours = player.firstGhost;
    demand(yours.length > 0, 'Nothing is drawn where the piece would land.');
    if (areSameCells(yours, expected)) return;
    const message = 'The ghost is not where the piece would land.';
    throw player.unmet(message, { expected, yours });
  },

  'space-key'(project) {
    const { player, game } = openGame(project);
    const first = game.current;
    const isTaken = player.hold('Space');
    const second = game.current;
    demand(second !== first, 'Space does not drop the piece.');
    demand(isTaken, 'Space would scroll the page too.');
    player.hold('Space', { repeat: true });
    demand(game.current === second, 'A held Space repeats, and drops another.');
  },

  'page-shows-next'(project) {
    const player = endlessPlayer(project);
    let checked = 0;
    for (let count = 0; count < longestDrought && checked < 3; count++) {
      const shown = previewOf(player);
      player.land();
      const came = player.newPiece();
      // A piece of the reader's own need not fit the small canvas.
      if (!letterOf(came)) continue;
      checked++;
      demand(shown.length > 0, 'The canvas #next shows no piece.');
      if (isAmong(came, shown)) continue;
      const message = 'The canvas #next did not show the piece that came.';
      throw player.unmet(message, { shown, came });
    }
  },

  'pause-key'(project) {
    const { player, game } = openGame(project);
    const whilePlaying = messageOn(player);
    player.press('p');
    demandValue('After P, status', game.status, 'paused');
    demand(
      messageOn(player) !== whilePlaying,
      '#message does not change when the game is paused.',
    );
    player.press('P');
    const again = 'After P again, with Caps Lock on, status';
    demandValue(again, game.status, 'playing');
  },

  'enter-key'(project) {
    const { player, game } = openGame(project);
    const whilePlaying = messageOn(player);
    const first = landedCells(player.newPiece());
    game.hardDrop();
    player.press('Enter');
    demand(
      cellsNotIn(first, player.squares()).length === 0,
      'Enter wipes a game that is not over.',
    );
    dropUntilOver(game);
    player.press('ArrowDown');
    demand(
      messageOn(player) !== whilePlaying,
      '#message does not change when the game is over.',
    );
    const whenOver = paintedCells(game.board).length;
    player.press('Enter');
    demand(
      player.squares().length < whenOver / 2,
      'The game was over, and Enter did not give an empty well.',
    );
  },

  'page-shows-score'(project) {
    const { player, game } = openGame(project);
    const firstLevel = game.level;
    for (let count = 0; count < 10 && game.level === firstLevel; count++) {
      for (const cell of paintedCells(game.board)) game.board.erase(...cell);
      fillRows(game.board, 4);
      player.press('Space');
    }
    for (const name of ['score', 'lines', 'level'] as const) {
      const text = player.element(`#${name}`).textContent.trim();
      const numbers = text.replaceAll(',', '').match(/\d+(\.\d+)?/g) ?? [];
      demand(
        numbers.map(Number).includes(game[name]),
        `When ${name} is ${game[name]}, #${name} says "${text}".`,
      );
    }
  },

  'page-uses-combo': (project) => demandMade(project, 'ComboGame'),

  'page-uses-matrix': (project) =>
    demandMade(project, 'MatrixTetrimino', '?matrix'),
};

function openGame(project: RunningProject): { player: Player; game: Game } {
  const games = project.instancesOf('Game');
  const player = new Player(project);
  const game = games.at(-1);
  demand(game, 'The page makes no Game.');
  return { player, game };
}

/** Records from the start, as a page may put the method in a table of keys. */
function openRecording(
  project: RunningProject,
  method: keyof Game,
): { player: Player; calls: unknown[][] } {
  const calls: unknown[][] = [];
  project.instancesOf('Game', (game) => recordCalls(game, method, calls));
  const { player } = openGame(project);
  calls.length = 0;
  return { player, calls };
}

function demandMade(
  project: RunningProject,
  name: ExportName,
  query = '',
): void {
  const instances = project.instancesOf(name);
  new Player(project, query).newPiece();
  const opened = query ? `Opened with ${query}, the page` : 'The page';
  demand(instances.length > 0, `${opened} makes no ${name}.`);
}

/** Waits for one of the pieces that should turn, and presses the key. */
function checkTurnKey(player: Player, key: string, name: string): void {
  for (let count = 0; count < longestDrought; count++) {
    const letter = letterOf(player.newPiece());
    if (letter && letter !== 'O') break;
    player.land();
  }
  player.hurry(2);
  const before = player.newPiece();
  player.press(key);
  const yours = player.newPiece();
  if (outlineOf(yours) !== outlineOf(before)) return;
  const message = `${name} was pressed once, and the piece did not turn.`;
  throw player.unmet(message, { before, yours });
}

/** With its attributes, since a message may only be shown and hidden. */
function messageOn(player: Player): string {
  return player.element('#message').outerHTML;
}

/** The squares that can be seen on #next, whatever their size. */
function previewOf(player: Player): Cell[] {
  const context = player.page.contextOf('#next');
  demand(context, 'Nothing is drawn on a canvas whose id is "next".');
  const { width, height } = context.canvas;
  const blocks = player.blocksOn(context);
  const widest = Math.max(...blocks.map((block) => block.width));
  const tallest = Math.max(...blocks.map((block) => block.height));
  const squares = blocks
    .filter((block) => block.width > widest - 1 && block.height > tallest - 1)
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
  const gaps = squares.flatMap((one) =>
    squares.flatMap((other) => [one.x - other.x, one.y - other.y]),
  );
  const size = Math.min(...gaps.filter((gap) => gap >= widest), 2 * widest);
  return squares.map(({ x, y }) => [
    Math.floor(x / size),
    Math.floor(y / size),
  ]);
}

/** Does the piece stand by itself among the cells? They may show several. */
function isAmong(piece: Cell[], cells: Cell[]): boolean {
  const [[firstH, firstV]] = piece;
  return cells.some(([h, v]) => {
    const placed = shiftedCells(piece, h - firstH, v - firstV);
    const touching = cells.filter(([x, y]) =>
      placed.some(([h, v]) => Math.abs(h - x) + Math.abs(v - y) <= 1),
    );
    return areSameCells(touching, placed);
  });
}
