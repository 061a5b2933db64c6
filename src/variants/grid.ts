import type { Turn } from '../pieces/Direction';
import type { Cell } from '../pieces/Tetrimino';

/** A square picture of ones and zeros, row after row in one flat list. */
export type Grid = readonly number[];

/** Where the ones are, in reading order, with the corner at the given cell. */
export function filledCells(grid: Grid, [left, top]: Readonly<Cell>): Cell[] {
  const size = Math.sqrt(grid.length);
  return grid.flatMap((filled, index): Cell[] =>
    filled ? [[left + (index % size), top + Math.floor(index / size)]] : [],
  );
}

/** Where a cell goes when its grid, `size` cells wide, is turned. */
export function turned(cell: Cell, size: number, turn: Turn): Cell {
  return turn === 'clockwise'
    ? mirrored(transposed(cell), size)
    : transposed(mirrored(cell, size));
}

/** Rows become columns. */
function transposed([x, y]: Cell): Cell {
  return [y, x];
}

/** Left becomes right. */
function mirrored([x, y]: Cell, size: number): Cell {
  return [size - 1 - x, y];
}
