import { Board } from '../../board/Board';
import type { Game } from '../../game/Game';
import type { Tetrimino } from '../../pieces/Tetrimino';
import type { Move } from '../input/actions';

/** What just happened. The game reports nothing: the page compares. */
export interface Changes {
  /** The player's move, if it succeeded. */
  move?: Move;
  locked: boolean;
  lines: number;
  /** Where those lines were. */
  rows: number[];
  levelUp: boolean;
}

export const noChanges: Changes = {
  locked: false,
  lines: 0,
  rows: [],
  levelUp: false,
};

interface Snapshot {
  game: Game;
  piece: Tetrimino;
  lines: number;
  level: number;
  /** How many fixed squares each row holds. */
  filled: number[];
}

export function snapshot(game: Game): Snapshot {
  const filled: number[] = [];
  for (const { vPosition } of game.board.fixedCells()) {
    filled[vPosition] = (filled[vPosition] ?? 0) + 1;
  }
  const { current, lines, level } = game;
  return { game, piece: current, lines, level, filled };
}

export function changesSince(
  before: Snapshot,
  game: Game,
  move?: Move,
): Changes {
  if (game !== before.game) return noChanges;
  const lines = game.lines - before.lines;
  return {
    move,
    locked: game.current !== before.piece && !before.piece.active,
    lines,
    rows: lines > 0 ? completedRows(before) : [],
    levelUp: game.level > before.level,
  };
}

function completedRows({ piece, filled }: Snapshot): number[] {
  const rows = piece.squares.map((square) => square.vPosition);
  return [...new Set(rows)].filter((row) => {
    const added = rows.filter((other) => other === row).length;
    return filled[row] + added === Board.width;
  });
}
