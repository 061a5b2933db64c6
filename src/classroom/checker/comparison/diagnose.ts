// What kind of difference it is, as data.
import { Board } from '../../../board/Board';
import type { Cell, Shift } from '../../../pieces/Tetrimino';
import { fits, isSamePose, shifted } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import { threw } from './Fixture';
import {
  answerLine,
  boardLine,
  dataLine,
  listenersLine,
  piecesLine,
} from './Recording';
import type { Difference } from './Replay';
import { readPoses } from './values';
import type { SeenPose } from './values';

export type Diagnosis =
  | { kind: 'missing'; owner?: string; name: string }
  | { kind: 'pose'; fault: PoseFault }
  | { kind: 'field'; isRefusal: boolean; isBoard: boolean }
  | { kind: 'threw' | 'did not throw' | 'wrong error' }
  | { kind: 'board' | 'data' | 'listeners' | 'painting' | 'result' };

export type PoseFault =
  | { kind: 'direction'; expected: string; found: string }
  | { kind: 'distance'; expected: Shift; found: Shift }
  | { kind: 'no piece' | 'froze' | 'did not freeze' | 'start' | 'place' }
  | { kind: 'outside' | 'overlap' | 'stayed' | 'moved' };

export function diagnose(difference: Difference): Diagnosis {
  const { actions, objects, line, field, expected, found, thrown } = difference;
  const action = actions[actions.length - 1];
  const { on, name, how } = field ?? action;
  if (on !== undefined && (how === 'call' || how === 'method')) {
    const { object, type } = objects[on];
    const owner = field?.isStatic ? object.constructor : object;
    if (typeof Reflect.get(owner, name) !== 'function') {
      return { kind: 'missing', owner: type, name };
    }
  }
  if (field) {
    const { object } = objects[field.on];
    const isBoard =
      field.how === 'field' && Reflect.get(object, name) instanceof Board;
    return { kind: 'field', isRefusal: found[answerLine] === 'false', isBoard };
  }
  if (line === boardLine) return { kind: 'board' };
  if (line === dataLine) return { kind: 'data' };
  if (line === listenersLine) return { kind: 'listeners' };
  if (line === piecesLine) {
    const index = pieceOf(difference);
    const [wanted, got] = [expected, found].map(
      (lines) => readPoses(lines[line])[index],
    );
    const { before, blockers, doubt } = difference;
    // Such a run cannot be followed closely, so the earlier pose is not known.
    if (doubt === 'shared state' && action.how !== 'new') {
      return { kind: 'pose', fault: { kind: 'place' } };
    }
    return {
      kind: 'pose',
      fault: poseFault(before[index], wanted, got, blockers),
    };
  }
  if (expected[answerLine].startsWith(threw)) {
    return { kind: thrown ? 'wrong error' : 'did not throw' };
  }
  if (thrown) return { kind: 'threw' };
  return { kind: action.isVoid ? 'painting' : 'result' };
}

/** The index of the piece that differs, or else of the one that was called. */
export function pieceOf({
  expected,
  found,
  actions,
  objects,
  pieces,
}: Difference): number {
  const [wanted, got] = [expected, found].map((lines) =>
    lines[piecesLine].split(';'),
  );
  const differing = wanted.findIndex(
    (pose, index) => pose && pose !== got[index],
  );
  const called = pieces.indexOf(objects[actions.at(-1)?.on ?? 0]?.object);
  return differing < 0 ? Math.max(called, 0) : differing;
}

function poseFault(
  before: Pose | undefined,
  expected: SeenPose | undefined,
  found: SeenPose | undefined,
  blockers: Cell[],
): PoseFault {
  if (!found) return { kind: 'no piece' };
  if (!expected) return { kind: 'start' };
  if (String(found.cells) === String(expected.cells)) {
    if (found.direction !== expected.direction) {
      return {
        kind: 'direction',
        expected: expected.direction,
        found: found.direction,
      };
    }
    return { kind: found.isFrozen ? 'froze' : 'did not freeze' };
  }
  if (!before) return { kind: 'start' };
  if (!fits(found) && fits(expected)) return { kind: 'outside' };
  if (!fits(found, blockers) && fits(expected, blockers))
    return { kind: 'overlap' };
  if (isSamePose(before, found)) return { kind: 'stayed' };
  if (isSamePose(before, expected)) return { kind: 'moved' };
  const [wanted, got] = [expected, found].map((after) =>
    shiftBetween(before, after),
  );
  return wanted && got
    ? { kind: 'distance', expected: wanted, found: got }
    : { kind: 'place' };
}

/** There is none if the piece has turned, or has come apart. */
function shiftBetween(before: Pose, after: Pose): Shift | undefined {
  const [[h, v], [x, y]] = [before.cells[0], after.cells[0]];
  const shift: Shift = [x - h, y - v];
  return isSamePose(shifted(before, shift), after) ? shift : undefined;
}
