import type { Turn } from '../pieces/Direction';
import type { Cell } from '../pieces/Tetrimino';

/** A square picture of ones and zeros, row after row in one flat list. */
export type Grid = readonly number[];

/** Where the ones are, in reading order, with the corner at the given cell. */
export function filledCells(grid: Grid, [left, top]: Cell): Cell[] {
  const size = Math.sqrt(grid.length);
  return grid.flatMap((filled, index): Cell[] =>
    filled ? [[left + (index % size), top + Math.floor(index / size)]] : [],
  );
}

export function turned(grid: Grid, turn: Turn): Grid {
  return turn === 'clockwise'
    ? mirrored(transposed(grid))
    : transposed(mirrored(grid));
}

/** Rows become columns. */
function transposed(grid: Grid): Grid {
  const size = Math.sqrt(grid.length);
  return grid.map((_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    return grid[x * size + y];
  });
}

/** Left becomes right. */
function mirrored(grid: Grid): Grid {
  const size = Math.sqrt(grid.length);
  return grid.map((_, index) => {
    const [x, y] = [index % size, Math.floor(index / size)];
    return grid[y * size + (size - 1 - x)];
  });
}
