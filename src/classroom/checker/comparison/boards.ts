// The places and the fixed squares that are worth trying a call with.
import { Board } from '../../../board/Board';
import type { Dice } from '../../../game/Dice';
import type { Cell, Shift } from '../../../pieces/Tetrimino';
import { isInWell } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { nestedArguments } from './Recording';
import type { RunAction, Setting } from './Recording';

/** What one call did in open space. */
export interface Footprint {
  /** The pieces before it. */
  poses: Pose[];
  /** The cells that it asked about. */
  asked: Cell[];
  changedBoard: boolean;
}

const sides: Shift[] = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
];

/**
 * From touching each wall and the floor, back to where the call just fits.
 * Code that looks at positions may mind any of them, so it gets them all.
 */
export function placesFor(call: Footprint, isEverywhere: boolean): Shift[] {
  const [{ cells }] = call.poses;
  return sides.slice(0, isEverywhere ? 4 : 3).flatMap(([right, down]) => {
    const [axis, size] = right ? [0, Board.width] : [1, Board.height];
    const room = (all: Cell[]): number =>
      Math.min(
        ...all.map((c) => (right + down > 0 ? size - 1 - c[axis] : c[axis])),
      );
    const reach = Math.min(room(cells) - room([...cells, ...call.asked]), 4);
    const length = isEverywhere ? room(cells) : reach && reach + 1;
    return Array.from({ length }, (_, gap): Shift => {
      const far = room(cells) - gap;
      return [right * far, down * far];
    });
  });
}

/** Every cell near the first piece that the call does not need. */
export function crowdFor({ poses, asked, changedBoard }: Footprint): Cell[] {
  const needed = [...poses.flatMap(({ cells }) => cells), ...asked];
  const taken = new Set(needed.filter(isInWell).map(cellNumber));
  // What fills or empties cells may do so from afar.
  const [wide, high] = changedBoard ? [Board.width, 3] : [1, 1];
  const crowd: Cell[] = [];
  for (const [x, y] of poses[0].cells) {
    for (let v = y - high; v <= y + high; v++) {
      for (let h = x - wide; h <= x + wide; h++) {
        const cell: Cell = [h, v];
        if (!isInWell(cell) || taken.has(cellNumber(cell))) continue;
        taken.add(cellNumber(cell));
        crowd.push(cell);
      }
    }
  }
  return crowd;
}

/** Each cell of the well has its own. */
export function cellNumber(cell: Cell): number {
  return cell[1] * Board.width + cell[0];
}

/** Every cell near the piece, so that it can neither move nor turn. */
export function cellsNear(pose: Pose): Cell[] {
  return crowdFor({ poses: [pose], asked: [], changedBoard: false });
}

export function fullRows(count: number): Cell[] {
  return Array.from({ length: count * Board.width }, (_, index): Cell => [
    index % Board.width,
    Board.height - 1 - Math.floor(index / Board.width),
  ]);
}

/** With no piece to go by, a board is tried empty and with stacks. */
export function wellsFor(actions: RunAction[], dice: Dice): Setting[] {
  const hasBoard = actions
    .flatMap(({ given }) => given.flatMap(nestedArguments))
    .some(({ tool }) => tool === 'board');
  const stacks = hasBoard ? [0, 0, 1, 2, 4].map((n) => stack(n, dice)) : [];
  return [[], ...stacks].map((blockers) => ({ placings: [], blockers }));
}

/** Some full rows on the floor, and above them a few with holes. */
export function stack(full: number, dice: Dice): Cell[] {
  return fullRows(full + 4).filter(
    (_, index) => index < full * Board.width || dice.roll(2) === 0,
  );
}
