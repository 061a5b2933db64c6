import type { Board } from '../board/Board';
import type { Cell, Tetrimino } from '../pieces/Tetrimino';

export type Spin = 'none' | 'mini' | 'full';

/** The average place of a T's squares: a quarter cell towards its point. */
function balancePoint({ squares }: Tetrimino): Cell {
  return [
    squares.reduce((sum, square) => sum + square.hPosition, 0) / 4,
    squares.reduce((sum, square) => sum + square.vPosition, 0) / 4,
  ];
}

export function centreOf(piece: Tetrimino): Cell {
  const [x, y] = balancePoint(piece);
  return [Math.round(x), Math.round(y)];
}

/** Judges a piece that has just turned, given where its centre was before. */
export function spinOf(piece: Tetrimino, board: Board, before: Cell): Spin {
  if (piece.kind !== 'T') return 'none';
  const [h, v] = centreOf(piece);
  const corners: Cell[] = [
    [h - 1, v - 1],
    [h + 1, v - 1],
    [h - 1, v + 1],
    [h + 1, v + 1],
  ];
  const open = corners.filter((corner) => board.isFree(...corner));
  if (open.length > 1) return 'none';

  const [x, y] = balancePoint(piece);
  const openBesidePoint = open.some(
    ([cornerH, cornerV]) => Math.abs(cornerH - x) + Math.abs(cornerV - y) < 2,
  );
  // Only the fifth offset carries a T one column and two rows.
  const fifthOffset = h !== before[0] && Math.abs(v - before[1]) === 2;
  return openBesidePoint && !fifthOffset ? 'mini' : 'full';
}
