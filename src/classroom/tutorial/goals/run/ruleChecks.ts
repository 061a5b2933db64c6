// The goals of the rules: time, drops, the queue, the status and the score.
import type { Game } from '../../../../game/Game';
import type { CodeName } from '../../judge/fake/messages';
import { fillRows, newBoard } from './boardChecks';
import { areSameCells, floorRow, landedCells, paintedCells } from './cells';
import { dropUntilOver, gameWith, lowestRow } from './gameChecks';
import type { RunChecks, RunningProject } from './RunningProject';
import { demand, demandError, demandValue, having } from './Unmet';

const moves = ['moveLeft', 'moveRight', 'rotate', 'softDrop'] as const;

export const ruleChecks: RunChecks = {
  tick(project) {
    for (const ticks of [1, 7, 100]) {
      const game = gameWith(project, {}, 'tick', 'timeUntilGravity');
      const [row, wait] = [lowestRow(game), game.timeUntilGravity()];
      demand(wait > 0, `In a new game, timeUntilGravity() is ${wait}.`);
      for (let count = 0; count < ticks; count++)
        game.tick((5.5 * wait) / ticks);
      const what =
        `The time for five and a half rows passes, in ${ticks} ` +
        `${ticks === 1 ? 'tick' : 'ticks'}. The number of rows fallen`;
      demandValue(what, lowestRow(game) - row, 5, ['Game', 'tick']);
    }
  },

  'tick-refuses'(project) {
    const badTimes = { "'16'": '16', NaN, '-1': -1 };
    for (const [text, time] of Object.entries(badTimes)) {
      const game = gameWith(project, {}, 'tick');
      const tick = (): void => game.tick(time as number);
      demandError(`tick(${text})`, tick, ['Game', 'tick']);
    }
  },

  'hard-drop'(project) {
    const game = gameWith(project, {}, 'hardDrop');
    const piece = game.current;
    const floor = landedCells(paintedCells(piece));
    game.hardDrop();
    demand(
      floor.every((cell) => !game.board.isFree(...cell)),
      'After hardDrop(), the piece is not fixed on the floor.',
      ['Game', 'hardDrop'],
    );
    demand(game.current !== piece, 'After hardDrop(), no new piece has come.');
  },

  'drops-restart-wait'(project) {
    for (const drop of ['softDrop', 'hardDrop'] as const) {
      const game = gameWith(project, {}, drop, 'tick', 'timeUntilGravity');
      const wait = game.timeUntilGravity();
      game.tick(wait / 2);
      game[drop]();
      // Not exactly the same wait, as a game may speed up with each piece.
      const left = game.timeUntilGravity();
      demand(
        left > 0.75 * wait,
        `A whole wait is ${wait}, but just after ${drop}() only ${left} is left.`,
        ['Game', drop],
      );
    }
  },

  'next-queue'(project) {
    const game = gameWith(project, {}, 'next', 'hardDrop');
    for (let count = 0; count < 3; count++) {
      const [coming] = game.next;
      demand(coming, 'next holds no piece.', ['Game', 'next']);
      game.hardDrop();
      demand(
        game.current === coming,
        'After a landing, current is not the piece that was next[0].',
        ['Game'],
      );
    }
  },

  'preview-option'(project) {
    const about: CodeName = ['Game', 'constructor'];
    for (const preview of [0, 3]) {
      const game = gameWith(project, { preview }, 'next', 'hardDrop');
      const what = `With a preview of ${preview}, next.length`;
      demandValue(what, game.next.length, preview, about);
      game.hardDrop();
      demandValue(`${what} after a drop`, game.next.length, preview, about);
    }
    const negative = (): Game => gameWith(project, { preview: -1 });
    demandError('A preview of -1', negative, about);
  },

  pause(project) {
    const pieces = [project.get('T')];
    const game = gameWith(project, { pieces }, 'pause', 'resume', 'status');
    const wait = game.timeUntilGravity();
    game.pause();
    const paused = 'After pause(), status';
    demandValue(paused, game.status, 'paused', ['Game', 'pause']);
    const piece = game.current;
    const start = paintedCells(piece);
    const demandStill = (method: string): void => {
      const message = `${method} moves the piece of a paused game.`;
      const isStill = areSameCells(paintedCells(piece), start);
      demand(isStill, message, ['Game', method]);
    };
    for (const method of [...moves, 'hardDrop'] as const) {
      game[method]();
      demandStill(method);
    }
    game.tick(3 * wait);
    demandStill('tick');
    game.resume();
    const about: CodeName = ['Game', 'resume'];
    demandValue('After resume(), status', game.status, 'playing', about);
    const what = 'After a pause in a new game, timeUntilGravity()';
    demandValue(what, game.timeUntilGravity(), wait, ['Game', 'tick']);
  },

  'game-over'(project) {
    const game = gameWith(project, {}, 'status', 'pause', 'resume');
    dropUntilOver(game);
    demandValue('After a hundred Os, status', game.status, 'over', ['Game']);
    for (const method of ['pause', 'resume'] as const) {
      game[method]();
      const what = `After ${method}() in a game that is over, status`;
      demandValue(what, game.status, 'over', ['Game', method]);
    }
    const board = newBoard(project, 'fix');
    fillRows(board, 2, lowestRow(game));
    const { status } = gameWith(project, { board });
    const what = 'When the very first piece has no room, status';
    demandValue(what, status, 'over', ['Game', 'constructor']);
  },

  'drop-points'(project) {
    const game = gameWith(project, {}, 'score');
    const soft = project.get('softDropPoints');
    game.softDrop();
    const about: CodeName = ['Game', 'softDrop'];
    demandValue('After one softDrop(), score', game.score, soft, about);
    const rows = floorRow - lowestRow(game);
    const hard = rows * project.get('hardDropPoints');
    game.hardDrop();
    const what = `What a hard drop of ${rows} rows adds to the score`;
    const added = game.score - soft - pointsForLanding(project, 1);
    demandValue(what, added, hard, ['Game', 'hardDrop']);
  },

  'line-points'(project) {
    const forLanding = pointsForLanding(project, 3);
    for (const lines of [1, 2, 3, 4]) {
      const game = gameWith(project, { level: 3 }, 'score', 'lines');
      const what = `Clearing ${lines} at level 3`;
      const expected = 3 * project.get('linePoints')(lines);
      const points = pointsForClearing(game, lines);
      if (points !== expected + forLanding) {
        demandValue(`${what}: the points`, points, expected, ['Game']);
      }
      demandValue(`${what}: lines`, game.lines, lines, ['Game']);
    }
  },

  levels(project) {
    const game = gameWith(project, {}, 'level', 'lines');
    const perLevel = project.get('linesPerLevel');
    const slow = game.timeUntilGravity();
    for (let lines = 0; lines <= Math.min(perLevel, 100); lines++) {
      const level = 1 + Math.floor(lines / perLevel);
      const what = `After ${lines} lines, level`;
      demandValue(what, game.level, level, ['Game', 'level']);
      project.host.send({ type: 'progress' });
      pointsForClearing(game, 1);
    }
    const fast = gameWith(project, { level: 5 }).timeUntilGravity();
    demand(
      fast < slow,
      `A row takes ${slow} milliseconds at level 1, and ${fast} at level 5.`,
    );
    const zero = (): Game => gameWith(project, { level: 0 });
    demandError('A level of 0', zero, ['Game', 'constructor']);
  },

  'combo-extends'(project) {
    const [plain, combo] = bothGames(project);
    const isGame = combo instanceof project.get('Game');
    demand(isGame, 'ComboGame does not extend Game.', ['ComboGame']);
    const [usual, yours] = [plain, combo].map((g) => pointsForClearing(g, 2));
    demand(
      yours >= usual,
      `Two lines earn ${usual} in a Game, but ${yours} in a ComboGame.`,
      ['ComboGame', 'scoreLines'],
    );
  },

  'combo-bonus'(project) {
    const [plain, combo] = bothGames(project);
    const [first, second, , afterMiss] = [1, 1, 0, 1].map(
      (lines) =>
        pointsForClearing(combo, lines) - pointsForClearing(plain, lines),
    );
    demand(
      second > first,
      `A line earns a bonus of ${first}, and another with the next piece ${second}.`,
      ['ComboGame', 'scoreLines'],
    );
    demand(
      afterMiss < second,
      `After a piece that clears nothing, a line still earns a bonus of ${afterMiss}.`,
      ['ComboGame', 'scoreLines'],
    );
  },
};

function bothGames(project: RunningProject): Game[] {
  const combo = new (project.get('ComboGame'))({ pieces: [project.get('O')] });
  return [gameWith(project, {}, 'score'), having('ComboGame', combo, 'score')];
}

/** Nothing in the tutorial's game, but a reader's may pay for every piece. */
function pointsForLanding(project: RunningProject, level: number): number {
  return pointsForClearing(gameWith(project, { level }), 0);
}

/** Lands a piece on so many full rows. The drop itself earns nothing. */
function pointsForClearing(game: Game, lines: number): number {
  const { board, current, score } = game;
  for (const cell of paintedCells(board)) board.erase(...cell);
  fillRows(board, lines);
  for (let row = 0; row < 20; row++) current.checkAndMoveDown();
  game.hardDrop();
  return game.score - score;
}
