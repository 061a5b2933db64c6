// Says how a piece ended up otherwise than the solution's did.
import type { Shift } from '../../../pieces/Tetrimino';
import { fits, isSamePose, shifted } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { count } from '../count';
import { pieceOf } from './pictures';
import { piecesLine } from './Recording';
import type { Difference } from './Replay';
import { readPoses } from './values';

/** The end of a sentence that begins with the call. */
export interface Words {
  what: string;
  /** The same without its values, if it has any. */
  mistake?: string;
  isCollision?: boolean;
}

const wrongPlace = 'moved to the wrong place';

export function poseWords(difference: Difference): Words {
  const { actions, blockers, doubt } = difference;
  // Such a run cannot be followed closely, so the earlier pose is not known.
  if (doubt === 'shared state' && actions.at(-1)?.how !== 'new')
    return { what: wrongPlace };

  const piece = pieceOf(difference);
  const before = difference.before[piece];
  const expected = readPoses(difference.expected[piecesLine])[piece];
  const found = readPoses(difference.found[piecesLine])[piece];
  if (!found) return { what: 'is not a Tetrimino' };
  if (expected && String(found.cells) === String(expected.cells)) {
    if (found.direction === expected.direction)
      return {
        what: `${found.isFrozen ? 'froze' : 'did not freeze'} the piece`,
      };
    return {
      what: `left the piece pointing ${found.direction}, not ${expected.direction}`,
      mistake: 'left the piece pointing the wrong way',
    };
  }
  if (!expected || !before)
    return { what: 'has its squares in the wrong cells' };
  if (!fits(found) && fits(expected))
    return { what: 'moved out of the well', isCollision: true };
  if (!fits(found, blockers) && fits(expected, blockers))
    return { what: 'moved into a fixed square', isCollision: true };
  if (isSamePose(before, found)) return { what: 'did not move the piece' };
  if (isSamePose(before, expected))
    return { what: 'moved a piece that should stay' };

  const [wanted, got] = [moveText(before, expected), moveText(before, found)];
  return wanted && got
    ? { what: `moved the piece ${got}, not ${wanted}`, mistake: wrongPlace }
    : { what: wrongPlace };
}

/** There is none if the piece has turned, or has come apart. */
function moveText(before: Pose, after: Pose): string | undefined {
  const [[h, v], [x, y]] = [before.cells[0], after.cells[0]];
  const [right, down]: Shift = [x - h, y - v];
  if (!isSamePose(shifted(before, [right, down]), after)) return;
  const part = (size: number, unit: string, way: string): string[] =>
    size === 0 ? [] : [`${count(Math.abs(size), unit)} ${way}`];
  return [
    ...part(right, 'column', right < 0 ? 'to the left' : 'to the right'),
    ...part(down, 'row', down < 0 ? 'up' : 'down'),
  ].join(' and ');
}
