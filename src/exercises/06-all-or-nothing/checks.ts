import { Board } from 'falling-classes';
import type { Cell, Direction, Turn } from 'falling-classes';
import {
  behavesAsSolution,
  draw,
  fail,
  includes,
  isSamePose,
  pieceClass,
  poseOf,
  restAsSolution,
} from 'falling-classes/checks';
import type { Checks, Failure, Pose, Work } from 'falling-classes/checks';

/** The mirror image, in the same columns. */
function flipped({ cells, direction }: Pose): Pose {
  const sum = cells[0][0] + cells[3][0];
  return {
    cells: cells.map(([h, v]): Cell => [sum - h, v]),
    direction: direction === 'left' ? 'right' : 'left',
  };
}

function flipFault(
  work: Work,
  from: Direction,
  turn: Turn,
): Failure | undefined {
  const piece = new (pieceClass(work, 'Slash'))(new Board());
  if (from === 'right') {
    // It starts from the right picture, even if its own turn leads elsewhere.
    const { cells } = flipped(poseOf(piece));
    piece.checkAndRotate('clockwise');
    piece.squares.forEach((s, i) => ([s.hPosition, s.vPosition] = cells[i]));
    piece.direction = from;
  }
  const before = poseOf(piece);
  piece.checkAndRotate(turn);
  const [after, expected] = [poseOf(piece), flipped(before)];
  if (isSamePose(after, expected)) return;
  const call = `Slash.checkAndRotate('${turn}')`;
  if (String(after.cells) === String(expected.cells)) {
    return {
      headline: `${call} moved the squares, but the direction is '${after.direction}'`,
      advice: 'Which picture does the piece look like now?',
    };
  }
  const hasShape = expected.cells.every((cell) => includes(after.cells, cell));
  const fault = hasShape
    ? 'made the right shape, but with the squares in the wrong order'
    : 'did not flip the piece in open space';
  return {
    headline: `${call} ${fault} (direction: ${from})`,
    picture: draw({
      before: before.cells,
      expected: expected.cells,
      yours: after.cells,
    }),
    advice: 'How far does each square go, and which way is negative?',
    scene: { piece: 'Slash', direction: from, key: ['checkAndRotate', turn] },
  };
}

function flips(work: Work, from: Direction, turn: Turn): void {
  const fault = flipFault(work, from, turn);
  if (fault) fail(fault);
}

const turns: Turn[] = ['clockwise', 'anticlockwise'];

export default {
  playable: true,
  checks: [
    {
      name: 'Slash flips from left to right',
      run: (work) => flips(work, 'left', 'clockwise'),
    },
    {
      name: 'it flips back, and does the same for either turn',
      run(work) {
        turns.forEach((turn) => flips(work, 'right', turn));
        if (!flipFault(work, 'left', 'clockwise'))
          flips(work, 'left', 'anticlockwise');
      },
    },
    {
      name: 'it turns only when there is room, and says whether it did',
      run(work) {
        // A flip that goes wrong in open space has failed its own check.
        const sound = (['left', 'right'] as const).filter((from) =>
          turns.every((turn) => !flipFault(work, from, turn)),
        );
        for (const from of sound.length > 0 ? sound : [undefined]) {
          behavesAsSolution(work, 'Slash.checkAndRotate', from);
        }
      },
    },
    { ...restAsSolution, name: 'it still moves' },
  ],
} satisfies Checks;
