// Runs inside the sandbox: plays a student's game with a player's keys alone.
import { Board } from '../../../board/Board';
import { Dice } from '../../../game/Dice';
import type { Game } from '../../../game/Game';
import { projectLimits } from '../limits';

/** It plays this many with care, so that lines are cleared, and then loses. */
const carefulPieces = 30;

interface Landing {
  /** How many columns to the right. */
  shift: number;
  cost: number;
}

/** Until it is over. A game that need never end is left after a while. */
export function playThrough(game: Game, seed: number): void {
  const dice = new Dice(seed);
  game.pause();
  game.resume();
  for (let piece = 0; piece < projectLimits.piecesInGame; piece++) {
    if (game.status === 'over') break;
    game.softDrop();
    game.tick(1000);
    if (piece < carefulPieces) aim(game);
    else {
      game.rotate('anticlockwise');
      shiftBy(game, dice.roll(5) - 2);
    }
    game.hardDrop();
    refuseNonsense(game);
  }
  const painter = { paint(): void {} };
  game.board.draw(painter);
  for (const piece of [game.current, ...game.next]) piece.draw(painter);
}

/** These throw nothing, but the page would show NaN, or stand still. */
function refuseNonsense(game: Game): void {
  const { score, lines, level } = game;
  const numbers = { score, lines, level, wait: game.timeUntilGravity() };
  for (const [name, value] of Object.entries(numbers)) {
    if (typeof value === 'number' && !Number.isNaN(value)) continue;
    throw new Error(`The game's ${name} is ${value}, which is not a number.`);
  }
}

/** Looks at all four directions, and goes back to the best. */
function aim(game: Game): void {
  const tops = topsOf(game.board);
  const landings = [0, 1, 2, 3].map(() => {
    const landing = bestLanding(game, tops);
    game.rotate();
    return landing;
  });
  const costs = landings.map(({ cost }) => cost);
  const turns = costs.indexOf(Math.min(...costs));
  for (let turn = 0; turn < turns; turn++) game.rotate();
  shiftBy(game, bestLanding(game, tops).shift);
}

/** For each column, the row of its highest fixed square, or of the floor. */
function topsOf(board: Board): number[] {
  const tops: number[] = new Array(Board.width).fill(Board.height);
  for (const { hPosition, vPosition } of board.fixedCells()) {
    if (vPosition < tops[hPosition]) tops[hPosition] = vPosition;
  }
  return tops;
}

/** Low down, and with no gaps underneath. */
function bestLanding({ current }: Game, tops: number[]): Landing {
  const lowest = new Map<number, number>();
  let rows = 0;
  for (const { hPosition, vPosition } of current.squares) {
    lowest.set(hPosition, Math.max(vPosition, lowest.get(hPosition) ?? -99));
    rows += vPosition;
  }
  const feet = [...lowest];
  const left = Math.min(...lowest.keys());
  const right = Math.max(...lowest.keys());
  let best: Landing = { shift: 0, cost: Infinity };
  for (let shift = -left; right + shift < Board.width; shift++) {
    const spaces = feet.map(([h, v]) => tops[h + shift] - v - 1);
    const fall = Math.min(...spaces);
    const gaps = spaces.reduce((sum, space) => sum + space - fall, 0);
    const cost = 8 * gaps - (rows + 4 * fall);
    if (cost < best.cost) best = { shift, cost };
  }
  return best;
}

function shiftBy(game: Game, columns: number): void {
  for (let step = 0; step < columns; step++) game.moveRight();
  for (let step = 0; step > columns; step--) game.moveLeft();
}
