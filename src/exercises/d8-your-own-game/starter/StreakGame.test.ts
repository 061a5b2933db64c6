import { Board, I } from 'falling-classes';
import { expectEqual } from './helpers.test';
import { StreakGame } from './StreakGame';

export function testALineEarnsTheBonus(): void {
  // Only I pieces are dealt, and the first one fits the gap.
  const board = Board.fromRows(['###....###']);
  const game = new StreakGame({ board, pieces: [I] });
  game.hardDrop();
  expectEqual(game.lines, 1);
  // For falling 19 rows, for the line, and the bonus.
  expectEqual(game.score, 38 + 100 + 50);
}
