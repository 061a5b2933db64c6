// The goals of the class Game, up to its options, and of its randomizers.
import type { Board } from '../../../../board/Board';
import type { Game, GameOptions } from '../../../../game/Game';
import type { Randomizer } from '../../../../game/Randomizer';
import type { Turn } from '../../../../pieces/Direction';
import type { PieceClass } from '../../../../pieces/Tetrimino';
import type { CodeName } from '../../judge/fake/messages';
import { fillRows, hasGapInFloor, newBoard } from './boardChecks';
import { boundsOf, floorRow, paintedCells } from './cells';
import { recordCalls } from './RunningProject';
import type { RunChecks, RunningProject } from './RunningProject';
import { demand, demandError, demandValue, having } from './Unmet';

const passedOn = [
  ['moveLeft', 'checkAndMoveToLeft'],
  ['moveRight', 'checkAndMoveToRight'],
  ['softDrop', 'checkAndMoveDown'],
  ['rotate', 'checkAndRotate'],
] as const;

export const gameChecks: RunChecks = {
  'game-moves'(project) {
    for (const [move, method] of passedOn) {
      for (const result of [true, false]) {
        const game = having('Game', anyGame(project), move);
        game.current[method] = () => result;
        const what = `When the piece's ${method} returns ${result}, ${move}()`;
        demandValue(what, game[move](), result, ['Game', move]);
      }
    }
  },

  'game-gravity'(project) {
    const game = anyGame(project);
    const row = lowestRow(game);
    fillRows(game.board, 1);
    applyGravity(game);
    const about: CodeName = ['Game', 'applyGravity'];
    const what = `Gravity acts once on a piece in row ${row}. Its row`;
    demandValue(what, lowestRow(game), row + 1, about);
    landCurrent(game);
    const message = 'The bottom row was full, and stayed after a landing.';
    demand(hasGapInFloor(game.board), message, about);
  },

  'game-deals-any'(project) {
    const pieces = unknownPieces(project, 3);
    project.replace('classicPieces', pieces);
    const dealt = dealtBy(anyGame(project), 20);
    demand(
      pieces.every((Piece) => dealt.includes(Piece)),
      'With three new classes in classicPieces, Game did not deal them all.',
      ['Game'],
    );
  },

  'game-passes-turn'(project) {
    const game = having('Game', anyGame(project), 'rotate');
    const calls = recordCalls(game.current, 'checkAndRotate');
    game.rotate('anticlockwise');
    const about: CodeName = ['Game', 'rotate'];
    const what = "After rotate('anticlockwise'), the turn that the piece got";
    demandValue(what, calls[0]?.[0], 'anticlockwise', about);
    game.current.checkAndRotate = () => false;
    const typo = (): boolean => game.rotate('Clockwise' as Turn);
    demandError("rotate('Clockwise')", typo, about);
  },

  dice(project) {
    const Dice = project.get('Dice');
    const rolls = (seed: number): number[] => {
      const dice = having('Dice', new Dice(seed), 'roll');
      return Array.from({ length: 100 }, () => dice.roll(6));
    };
    const sides = [...new Set(rolls(1))].sort().slice(0, 10);
    const what = 'What comes up in 100 calls of roll(6)';
    demandValue(what, sides, [0, 1, 2, 3, 4, 5], ['Dice', 'roll']);
    demandSeeded('Dice', rolls);
  },

  'equal-odds'(project) {
    const { pieces, deal } = checkRandomizer(project, 'EqualOddsRandomizer');
    const dealt = deal(1, 600);
    const counts = pieces.map((_, at) => dealt.filter((n) => n === at).length);
    demand(
      Math.min(...counts) > 80,
      `In 600 deals, five pieces came ${counts.join(', ')} times.`,
      ['EqualOddsRandomizer', 'next'],
    );
  },

  'game-has-randomizer'(project) {
    const [Piece] = unknownPieces(project, 1);
    demand(
      dealtBy(anyGame(project, [Piece]), 3).every((each) => each === Piece),
      'Game dealt a piece that its randomizer did not choose.',
      ['Game'],
    );
  },

  bag(project) {
    const dealt = checkRandomizer(project, 'BagRandomizer').deal(1, 50);
    for (let start = 0; start < dealt.length; start += 5) {
      const bag = dealt.slice(start, start + 5);
      demand(
        new Set(bag).size === 5,
        `Of five pieces numbered 0 to 4, one bag dealt ${bag.join(', ')}.`,
        ['BagRandomizer', 'next'],
      );
    }
  },

  'game-options'(project) {
    const about: CodeName = ['Game', 'constructor'];
    const board = newBoard(project);
    const isUsed = gameWith(project, { board }).board === board;
    demand(isUsed, 'new Game({ board }) does not play on that board.', about);
    const pieces = unknownPieces(project, 5);
    const deal = (seed: number): number[] =>
      dealtBy(gameWith(project, { pieces, seed }), 5).map((Piece) =>
        pieces.indexOf(Piece),
      );
    const what = 'Given five pieces numbered 0 to 4, the first five, sorted,';
    demandValue(what, deal(1).sort(), [0, 1, 2, 3, 4], about);
    demandSeeded('Game', deal);
  },
};

/** From step 21, when the constructor takes options. Its piece is an O. */
export function gameWith(
  project: RunningProject,
  options: GameOptions,
  ...members: (keyof Game)[]
): Game {
  const game = new (project.get('Game'))({
    pieces: [project.get('O')],
    ...options,
  });
  return having('Game', game, 'board', 'current', ...members);
}

export function lowestRow({ current }: Game): number {
  return boundsOf(paintedCells(current)).bottom;
}

/** It gives up in the end, as the reader's game may never be over. */
export function dropUntilOver(game: Game): void {
  for (let count = 0; count < 100 && game.status !== 'over'; count++) {
    game.hardDrop();
  }
}

/**
 * The constructor takes nothing at step 14, a randomizer at 20, and options
 * from 21. If it needs anything, it gets an object that serves as both.
 */
function anyGame(project: RunningProject, given?: PieceClass[]): Game {
  const Game = project.get('Game');
  const pieces = given ?? project.get('classicPieces');
  let count = 0;
  const randomizer: Randomizer = {
    next: () => pieces[count++ % pieces.length],
  };
  const isNeeded = given || Game.length > 0;
  const game = isNeeded ? new Game({ ...randomizer, randomizer }) : new Game();
  return having('Game', game, 'board', 'current');
}

/** From step 22 applyGravity is protected, and so may have any name. */
function applyGravity(game: Game): void {
  if (typeof game.timeUntilGravity === 'function' && game.tick) {
    return game.tick(game.timeUntilGravity() + 0.001);
  }
  const early: { applyGravity(): void } = Object(game);
  having('Game', early, 'applyGravity').applyGravity();
}

function landCurrent(game: Game): void {
  const piece = game.current;
  for (let count = 0; count < 40 && game.current === piece; count++) {
    applyGravity(game);
  }
  demand(
    game.current !== piece,
    'Gravity acted forty times, and current is still the same piece.',
    ['Game', 'applyGravity'],
  );
}

/** The classes of the first pieces, on a board where nothing stacks up. */
function dealtBy(game: Game, count: number): PieceClass[] {
  game.board.fix = () => {};
  return Array.from({ length: count }, () => {
    const Piece = game.current.constructor as PieceClass;
    for (let row = 0; row < floorRow; row++) game.current.checkAndMoveDown();
    landCurrent(game);
    return Piece;
  });
}

/** Classes of pieces that the reader's code has never seen. */
function unknownPieces(project: RunningProject, count: number): PieceClass[] {
  const O: new (board: Board) => object = project.get('O');
  return Array.from({ length: count }, () => class extends O {} as PieceClass);
}

/** Checks what both randomizers share. `deal` returns indexes of `pieces`. */
function checkRandomizer(
  project: RunningProject,
  name: 'BagRandomizer' | 'EqualOddsRandomizer',
): { pieces: PieceClass[]; deal(seed: number, count: number): number[] } {
  const Class = project.get(name);
  const pieces = unknownPieces(project, 5);
  const deal = (seed: number, count: number): number[] => {
    const randomizer = having(name, new Class([...pieces], seed), 'next');
    return Array.from({ length: count }, () =>
      pieces.indexOf(randomizer.next()),
    );
  };
  demand(
    !deal(1, 50).includes(-1),
    'next() returned something that is not one of the pieces.',
    [name, 'next'],
  );
  demandSeeded(name, (seed) => deal(seed, 50));
  demandError(`new ${name}([])`, () => new Class([]), [name, 'constructor']);
  return { pieces, deal };
}

function demandSeeded(
  name: string,
  resultsOf: (seed: number) => number[],
): void {
  const [first, again, ...others] = [1, 1, 2, 3].map(resultsOf).map(String);
  demand(first === again, 'The same seed gave two different results.', [name]);
  demand(
    others.some((other) => other !== first),
    'The seeds 1, 2 and 3 all gave the same results.',
    [name],
  );
}
