import { Board } from '../../board/Board';
import type { Direction } from '../../pieces/Direction';
import type { Cell, Shift, Tetrimino } from '../../pieces/Tetrimino';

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
  return (
    a.direction === b.direction &&
    a.cells.every(([h, v], i) => h === b.cells[i][0] && v === b.cells[i][1])
  );
}

export function shifted(pose: Pose, [right, down]: Shift): Pose {
  const cells = pose.cells.map(([h, v]): Cell => [h + right, v + down]);
  return { cells, direction: pose.direction };
}

export function includes(cells: Cell[], [h, v]: Cell): boolean {
  return cells.some((cell) => cell[0] === h && cell[1] === v);
}

export function isInWell([h, v]: Cell): boolean {
  return h >= 0 && h < Board.width && v < Board.height;
}

/** Are these four different cells, and not places between cells? */
export function isWhole({ cells }: Pose): boolean {
  return cells.every(
    (cell, index) =>
      cell.every(Number.isInteger) && !includes(cells.slice(0, index), cell),
  );
}
