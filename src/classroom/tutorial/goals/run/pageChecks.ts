// The goals of the page, once it has whole pieces.
import type { Game } from '../../../../game/Game';
import type { Cell } from '../../../../pieces/Tetrimino';
import {
  areSameCells,
  cellsNotIn,
  landedCells,
  letterOf,
  outlineOf,
} from './cells';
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
    for (let frame = 0; frame < 20; frame++) player.page.pass(20);
    const total = calls.reduce((sum, [time]) => sum + Number(time), 0);
    demand(
      Math.abs(total - 400) <= 100,
      `In 400 milliseconds, the page gave the game's tick ${total} in all.`,
    );
  },

  ghost(project) {
    const player = new Player(project);
    const [expected, yours] = [
      landedCells(player.newPiece()),
      player.firstGhost,
    ];
    demand(yours.length > 0, 'Nothing is drawn where the piece would land.');
    if (areSameCells(yours, expected)) return;
    const message = 'The ghost is not where the piece would land.';
    throw player.unmet(message, { expected, yours });
  },

  'space-key'(project) {
    const { player, game } = openGame(project);
    const piece = game.current;
    player.press('Space', { repeat: true });
    demand(game.current === piece, 'A held Space repeats, and drops a piece.');
    const isTaken = player.press('Space');
    demand(game.current !== piece, 'Space does not drop the piece.');
    demand(isTaken, 'Space would scroll the page too.');
  },

  'page-shows-next'(project) {
    const player = endlessPlayer(project);
    for (let count = 0; count < 3; count++) {
      const shown = previewOf(player);
      demand(shown.length > 0, 'The canvas #next shows no piece.');
      player.land();
      const came = player.newPiece();
      if (outlineOf(shown) === outlineOf(came)) continue;
      const message = 'The canvas #next did not show the piece that came.';
      throw player.unmet(message, { shown, came });
    }
  },

  'pause-key'(project) {
    const { player, game } = openGame(project);
    const whilePlaying = player.text('#message');
    player.press('p');
    demandValue('After p, status', game.status, 'paused');
    demand(
      player.text('#message') !== whilePlaying,
      '#message does not change when the game is paused.',
    );
    player.press('P');
    demandValue('After p and then P, status', game.status, 'playing');
  },

  'enter-key'(project) {
    const { player, game } = openGame(project);
    const whilePlaying = player.text('#message');
    const first = landedCells(player.newPiece());
    const isFirstThere = (): boolean =>
      cellsNotIn(first, player.squares()).length === 0;
    game.hardDrop();
    player.press('Enter');
    demand(isFirstThere(), 'Enter wipes a game that is not over.');
    for (let count = 0; count < 100 && game.status !== 'over'; count++) {
      game.hardDrop();
    }
    player.page.pass(20);
    demand(
      player.text('#message') !== whilePlaying,
      '#message does not change when the game is over.',
    );
    player.press('Enter');
    demand(
      player.squares().length <= 2 * first.length,
      'The game was over, and Enter did not give an empty well.',
    );
  },

  'page-shows-score'(project) {
    const { player, game } = openGame(project);
    Object.assign(game, { score: 4321, lines: 37 });
    player.page.pass(20);
    for (const name of ['score', 'lines', 'level'] as const) {
      const text = player.text(`#${name}`);
      demand(
        text && Number(text.replace(/\D/g, '')) === game[name],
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
  player.pressOften('ArrowDown', 2);
  const before = player.newPiece();
  player.press(key);
  const yours = player.newPiece();
  if (outlineOf(yours) !== outlineOf(before)) return;
  const message = `${name} was pressed once, and the piece did not turn.`;
  throw player.unmet(message, { before, yours });
}

/** The squares that can be seen on #next, whatever their size. */
function previewOf({ page }: Player): Cell[] {
  const pen = page.penOf('#next');
  demand(pen, 'Nothing is drawn on a canvas whose id is "next".');
  const blocks = [...pen.blocks.values()];
  const starts = blocks.flatMap(({ x }) => blocks.map((other) => x - other.x));
  const widest = Math.max(...blocks.map(({ width }) => width));
  const size = Math.min(...starts.filter((gap) => gap >= widest), 2 * widest);
  const { width, height } = pen.canvas;
  return blocks
    .filter((block) => block.width === widest)
    .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height)
    .map(({ x, y }) => [Math.floor(x / size), Math.floor(y / size)]);
}
