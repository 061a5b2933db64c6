import { Board } from 'falling-classes';
import type { Cell, Direction, Turn } from 'falling-classes';
import {
  behavesAsSolution,
  draw,
  fail,
  includes,
  isSamePose,
  must,
  pieceClass,
  poseOf,
  restAsSolution,
  Trial,
} from 'falling-classes/checks';
import type {
  Check,
  Checks,
  Failure,
  Outcome,
  Pose,
  Work,
} from 'falling-classes/checks';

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
      mistake:
        'Slash.checkAndRotate() moved the squares, but kept the wrong direction',
      advice: 'Which picture does the piece look like now?',
    };
  }
  const hasShape = expected.cells.every((cell) => includes(after.cells, cell));
  const fault = hasShape
    ? 'made the right shape, but with the squares in the wrong order'
    : 'did not flip the piece in open space';
  return {
    headline: `${call} ${fault} (direction: ${from})`,
    mistake: `Slash.checkAndRotate() ${fault}`,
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

/** A flip that is blocked everywhere moves no square, and a free one does. */
function looksFirst(work: Work): void {
  const Slash = pieceClass(work, 'Slash');
  const { cells } = poseOf(new Trial(Slash).piece);
  const others = Array.from({ length: Board.width * 8 }, (_, n): Cell => [
    n % Board.width,
    Math.floor(n / Board.width) - 2,
  ]).filter((cell) => !includes(cells, cell));
  const [free, blocked] = [[], others].map((blockers) =>
    new Trial(Slash).attempt(['checkAndRotate', 'clockwise'], blockers),
  );
  const hasMoved = ({ after }: Outcome): boolean =>
    String(after.cells) !== String(cells);
  must(
    !hasMoved(blocked),
    'Slash.checkAndRotate() moves the squares when there is no room',
    'Which method that it inherits looks at all four cells first?',
  );
  if (!hasMoved(free) && !free.thrown) flips(work, 'right', 'clockwise');
}

const flipsOver: Check = {
  name: 'Slash flips from left to right',
  run: (work) => flips(work, 'left', 'clockwise'),
};

const flipsBack: Check = {
  name: 'it flips back, and does the same for either turn',
  buildsOn: [flipsOver],
  run(work) {
    turns.forEach((turn) => flips(work, 'right', turn));
    if (!flipFault(work, 'left', 'clockwise'))
      flips(work, 'left', 'anticlockwise');
  },
};

export default {
  playable: true,
  checks: [
    flipsOver,
    flipsBack,
    {
      name: 'it turns only when there is room, and returns whether it did',
      buildsOn: [flipsOver, flipsBack],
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
    {
      name: 'it looks before it moves the squares',
      guards: true,
      lesson: true,
      run: looksFirst,
    },
    { ...restAsSolution, name: 'it still moves' },
  ],
} satisfies Checks;
