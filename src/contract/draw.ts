import { Board } from '../board/Board';
import type { Turn } from '../pieces/Direction';
import type { Cell } from '../pieces/Tetrimino';
import type { Panel } from './Failure';
import type { Scene, SceneCall } from './Scene';

/**
 * Draws the same part of the well once for each titled set of squares: just
 * enough of it to hold every square and every blocker.
 */
export function draw(
  views: Record<string, Cell[]>,
  blockers: Cell[] = [],
  beyond: Cell[] = [],
): Panel[] {
  const cells = [...Object.values(views).flat(), ...blockers, ...beyond];
  const columns = span(
    cells.map(([h]) => h),
    Board.width,
  );
  const rows = span(
    cells.map(([, v]) => v),
    Board.height,
  );
  return Object.entries(views).map(([title, squares]) => ({
    title,
    rows: rows.map((v) =>
      columns.map((h) => symbol([h, v], squares, blockers)).join(''),
    ),
  }));
}

/** A new piece, one key press before the last of these turns. */
export function afterTurns(piece: string, turns: Turn[]): Scene {
  const calls = turns.map((turn): SceneCall => ['checkAndRotate', turn]);
  return { piece, key: calls.pop(), calls };
}

// A square that has flown far away is left out, to keep the picture small.
function span(positions: number[], size: number): number[] {
  const near = positions.filter((n) => n > -8 && n < size + 4).map(Math.round);
  const first = Math.min(...near);
  const length = Math.max(...near) - first + 1;
  return Array.from({ length }, (_, index) => first + index);
}

function symbol([h, v]: Cell, squares: Cell[], blockers: Cell[]): string {
  const isHere = (cell: Cell): boolean => cell[0] === h && cell[1] === v;
  let ground = blockers.some(isHere) ? '#' : '.';
  if (h < 0 || h >= Board.width) ground = '|';
  if (v >= Board.height) ground = '=';
  const count = squares.filter(isHere).length;
  if (count === 0) return ground;
  if (count > 1 || ground !== '.') return 'X';
  return String(squares.findIndex(isHere) + 1);
}
