// The checks of one method of a piece, with a share for each direction.
import type { Direction } from '../../../pieces/Direction';
import type { PieceClass, Shift } from '../../../pieces/Tetrimino';
import { includes } from '../../../contract/Pose';
import { Trial } from '../../../contract/Trial';
import type { MoveMethod, PieceMethod } from '../../../contract/Trial';
import { behavesAsSolution } from '../comparison/compared';
import { namesOnlyLeading, pieceClass } from './expect';
import { lookingOf } from './looking';
import { must } from './Work';
import type { Check } from './Work';

/** `shifts` are those of a new piece's first turn, if the method is the turn. */
export function directionChecks(
  piece: string,
  method: PieceMethod,
  directions: Direction[],
  shifts?: Shift[],
): Check[] {
  return method === 'checkAndRotate'
    ? turnChecks(piece, directions, shifts)
    : moveChecks(piece, method, directions);
}

/**
 * Naming all four squares would make any shape move, so a move that merely
 * works earns only one share.
 */
function moveChecks(
  piece: string,
  move: MoveMethod,
  directions: Direction[],
): Check[] {
  const member = `${piece}.${move}`;
  const inEach = directions.map((direction): Check => ({
    name: `it names the leading squares when it points ${direction}`,
    run(work) {
      behavesAsSolution(work, member, direction);
      namesOnlyLeading(pieceClass(work, piece), move, direction);
    },
  }));
  const works: Check = {
    name: 'the move works in every direction',
    buildsOn: inEach,
    run: (work) => behavesAsSolution(work, member),
  };
  const lesson: Check = {
    name: 'it finds the leading squares in most directions',
    guards: true,
    lesson: true,
    run(work) {
      const looks = lookingOf(pieceClass(work, piece), move);
      // An answer that passes a direction may have found another way to look.
      const isRight = (check: Check, index: number): boolean =>
        looks.some(
          ({ pose, asksLeading, follower }) =>
            pose.direction === directions[index] && asksLeading && !follower,
        ) || passes(() => check.run(work));
      must(
        inEach.filter(isRight).length >= directions.length - 1,
        `${member}() has the wrong squares in two or more directions`,
        'Take the pictures one at a time.',
      );
    },
  };
  return [...inEach, works, lesson];
}

function turnChecks(
  piece: string,
  directions: Direction[],
  shifts: Shift[] = [],
): Check[] {
  const member = `${piece}.checkAndRotate`;
  const inEach: Check[] = [];
  for (const direction of directions) {
    inEach.push({
      name: `it turns when it points ${direction}`,
      buildsOn: [...inEach],
      run: (work) => behavesAsSolution(work, member, direction),
    });
  }
  const lesson: Check = {
    name: 'it looks, and then moves the squares as the pictures show',
    guards: true,
    lesson: true,
    run(work) {
      must(
        inEach.some((check) => passes(() => check.run(work))) ||
          shiftsIfClear(pieceClass(work, piece), shifts),
        `${member}() does not take the squares from either picture to the other`,
      );
    },
  };
  return [...inEach, lesson];
}

/** Whatever it returns, and whichever direction it sets. */
function shiftsIfClear(Piece: PieceClass, shifts: Shift[]): boolean {
  const { before, after } = new Trial(Piece).attempt(['checkAndRotate']);
  const wanted = shifts.map(([right, down], index) => {
    const [h, v] = before.cells[index];
    return [h + right, v + down];
  });
  if (String(after.cells) !== String(wanted)) return false;
  const blockers = after.cells.filter((cell) => !includes(before.cells, cell));
  const blocked = new Trial(Piece).attempt(['checkAndRotate'], blockers);
  return String(blocked.after.cells) === String(before.cells);
}

function passes(check: () => void): boolean {
  try {
    check();
    return true;
  } catch {
    return false;
  }
}
