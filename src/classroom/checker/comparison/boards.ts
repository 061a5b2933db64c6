// The places and the fixed squares that are worth trying a call with.
import { Board } from '../../../board/Board';
import type { Dice } from '../../../game/Dice';
import type { Cell, Shift } from '../../../pieces/Tetrimino';
import { includes, isInWell } from '../../../contract/Pose';
import type { SolutionRun } from './Recorder';

const sides: Shift[] = [[-1, 0], [1, 0], [0, 1], [0, -1]]; // prettier-ignore

/**
 * From touching each wall and the floor, back to where the call just fits.
 * Code that looks at positions may mind any of them, so it gets them all.
 */
export function placesFor(take: SolutionRun, isEverywhere: boolean): Shift[] {
  const [{ cells }] = take.poses;
  return sides.slice(0, isEverywhere ? 4 : 3).flatMap(([right, down]) => {
    const [axis, size] = right ? [0, Board.width] : [1, Board.height];
    const room = (all: Cell[]): number =>
      Math.min(
        ...all.map((c) => (right + down > 0 ? size - 1 - c[axis] : c[axis])),
      );
    const reach = Math.min(room(cells) - room([...cells, ...take.asked]), 4);
    const length = isEverywhere ? room(cells) : reach && reach + 1;
    return Array.from({ length }, (_, gap): Shift => {
      const far = room(cells) - gap;
      return [right * far, down * far];
    });
  });
}

/** Every cell near the first piece that the call does not need. */
export function crowdFor({ poses, asked, changedBoard }: SolutionRun): Cell[] {
  const needed = [...poses.flatMap(({ cells }) => cells), ...asked];
  // What fills or empties cells may do so from afar.
  const [wide, high] = changedBoard ? [Board.width, 3] : [1, 1];
  const crowd: Cell[] = [];
  for (const [x, y] of poses[0].cells) {
    for (let v = y - high; v <= y + high; v++) {
      for (let h = x - wide; h <= x + wide; h++) {
        const cell: Cell = [h, v];
        if (!isInWell(cell) || includes(needed, cell)) continue;
        needed.push(cell);
        crowd.push(cell);
      }
    }
  }
  return crowd;
}

/** Some full rows on the floor, and above them a few with holes. */
export function stack(fullRows: number, dice: Dice): Cell[] {
  const cells: Cell[] = [];
  for (let row = 0; row < fullRows + 3; row++) {
    for (let h = 0; h < Board.width; h++) {
      const isFilled = row < fullRows || dice.roll(2) === 0;
      if (isFilled) cells.push([h, Board.height - 1 - row]);
    }
  }
  return cells;
}
