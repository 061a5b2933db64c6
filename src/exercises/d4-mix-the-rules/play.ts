// Plays every mix through the same landings, and notes what can be seen.
import { Board, Game } from 'falling-classes';
import type { GameOptions } from 'falling-classes';
import { must } from 'falling-classes/checks';
import type { Work } from 'falling-classes/checks';

export const ruleNames = ['hurry', 'jackpot', 'countdown'];

export const mixes = [
  [],
  ['hurry'],
  ['jackpot'],
  ['countdown'],
  ['hurry', 'jackpot'],
  ['countdown', 'hurry'],
  ['jackpot', 'countdown'],
  ['countdown', 'jackpot', 'hurry'],
];

/** The lines that each piece clears. They lead into the next level. */
export const clears = [0, 1, 2, 3, 4, 0, 2, ...Array(22).fill(0), 2, 0];

/** What one piece did. */
export interface Landing {
  /** How long gravity was to wait, when the piece was new. */
  wait: number;
  points: number;
  lines: number;
  isOver: boolean;
}

export const level = 2;
export const preview = 2;

export function titleOf(names: string[]): string {
  return `gameWith([${names.map((name) => `'${name}'`).join(', ')}])`;
}

export function newGame(work: Work, names: string[]): Game {
  type Maker = (names: string[], options: GameOptions) => unknown;
  const gameWith = work.get<Maker>('MixedGame.ts', 'gameWith');
  const game = gameWith([...names], { level, preview });
  must(game instanceof Game, 'gameWith() does not return a Game');
  return game;
}

/** It stops early if the game is over. */
export function playThrough(game: Game): Landing[] {
  const landings: Landing[] = [];
  for (const [index, cleared] of clears.entries()) {
    if (game.status !== 'playing') break;
    const { score, lines } = game;
    const wait = game.timeUntilGravity();
    setDown(game, cleared);
    // A piece can land in two ways, and a rule must see both.
    if (index % 2 === 0) game.hardDrop();
    else if (wait > 0 && wait < Infinity) game.tick(wait);
    landings.push({
      wait,
      points: game.score - score,
      lines: game.lines - lines,
      isOver: game.status !== 'playing',
    });
    for (const { hPosition, vPosition } of game.board.fixedCells()) {
      game.board.erase(hPosition, vPosition);
    }
  }
  return landings;
}

/** Leaves the piece resting on this many full lines. */
function setDown({ board, current }: Game, fullLines: number): void {
  const top = Board.height - fullLines;
  for (let v = top; v < Board.height; v++) {
    for (let h = 0; h < Board.width; h++) board.fix(h, v, '#');
  }
  const rows = top - 1 - Math.max(...current.squares.map((s) => s.vPosition));
  for (const square of current.squares) square.moveBy(0, rows);
}
