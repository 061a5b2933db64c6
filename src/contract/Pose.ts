// These run thousands of times for one piece, in an interpreter where a
// callback or a `[h, v]` pattern costs several times as much as a plain loop.
import { Board } from '../board/Board';
import type { Direction } from '../pieces/Direction';
import type { Cell, Shift, Tetrimino } from '../pieces/Tetrimino';

/** Where a piece's squares s1 to s4 are, and which way it points. */
export interface Pose {
  cells: Cell[];
  direction: Direction;
}

export function poseOf({ s1, s2, s3, s4, direction }: Tetrimino): Pose {
  return {
    cells: [
      [s1.hPosition, s1.vPosition],
      [s2.hPosition, s2.vPosition],
      [s3.hPosition, s3.vPosition],
      [s4.hPosition, s4.vPosition],
    ],
    direction,
  };
}

export function isSamePose(a: Pose, b: Pose): boolean {
  for (let i = 0; i < 4; i++) {
    if (a.cells[i][0] !== b.cells[i][0]) return false;
    if (a.cells[i][1] !== b.cells[i][1]) return false;
  }
  return a.direction === b.direction;
}

export function shifted(pose: Pose, shift: Shift, times = 1): Pose {
  const right = shift[0] * times;
  const down = shift[1] * times;
  const cells = pose.cells.map((c): Cell => [c[0] + right, c[1] + down]);
  return { cells, direction: pose.direction };
}

export function indexOf(cells: Cell[], h: number, v: number): number {
  for (let i = 0; i < cells.length; i++) {
    if (cells[i][0] === h && cells[i][1] === v) return i;
  }
  return -1;
}

export function includes(cells: Cell[], cell: Cell): boolean {
  return indexOf(cells, cell[0], cell[1]) >= 0;
}

export function isInWell(cell: Cell): boolean {
  return cell[0] >= 0 && cell[0] < Board.width && cell[1] < Board.height;
}

/** Are these four different cells, and not places between cells? */
export function isWhole({ cells }: Pose): boolean {
  for (let i = 0; i < 4; i++) {
    const h = cells[i][0];
    const v = cells[i][1];
    if (!Number.isInteger(h) || !Number.isInteger(v)) return false;
    if (indexOf(cells, h, v) < i) return false;
  }
  return true;
}

/** Is every square inside the well, and off the blockers? */
export function fits({ cells }: Pose, blockers: Cell[] = []): boolean {
  for (let i = 0; i < 4; i++) {
    if (!isInWell(cells[i]) || includes(blockers, cells[i])) return false;
  }
  return true;
}
