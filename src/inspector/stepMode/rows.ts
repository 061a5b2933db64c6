import { Board } from '../../board/Board';
import type { FixedCell } from '../../board/Board';

/**
 * The stack for a link, top row first. An empty cell is a zero, because
 * programs that find links in text cut dots off the end.
 */
export function rowsText(cells: FixedCell[]): string {
  const grid: string[][] = [];
  for (const { hPosition, vPosition, kind } of cells) {
    const index = Board.height - 1 - vPosition;
    while (grid.length <= index) grid.push([...'0'.repeat(Board.width)]);
    // A student's Slash must not come back in the colour of S.
    const initial = /^[a-z]/i.exec(kind)?.[0] ?? 'x';
    grid[index][hPosition] = kind === initial ? kind : initial.toLowerCase();
  }
  return grid
    .reverse()
    .map((row) => row.join(''))
    .join();
}

/** Reads dots too, and puts back those that were cut off. It may throw. */
export function cellsIn(text: string): FixedCell[] {
  const rows = text.replaceAll('0', '.').split(',');
  rows.push((rows.pop() ?? '').padEnd(Board.width, '.'));
  return Board.fromRows(rows).fixedCells();
}

export function fullRowCells(count: number): FixedCell[] {
  const row = 'x'.repeat(Board.width);
  return Board.fromRows(Array(count).fill(row)).fixedCells();
}

export function refill(board: Board, cells: FixedCell[]): void {
  for (const cell of board.fixedCells()) {
    board.erase(cell.hPosition, cell.vPosition);
  }
  for (const cell of cells) {
    board.fix(cell.hPosition, cell.vPosition, cell.kind);
  }
}
