import { draw } from '../../checker/contract/draw';
import { includes, isSamePose, poseOf } from '../../checker/contract/Pose';
import type { Pose } from '../../checker/contract/Pose';
import {
  keepsContract,
  looksLike,
  moves,
  pieceClass,
} from '../../checker/sandbox/expect';
import { fail } from '../../checker/sandbox/Work';
import type { Checks, Work } from '../../checker/sandbox/Work';
import { Board } from '../../index';
import type { Cell, PieceClass, Turn } from '../../index';

function slash(work: Work): PieceClass {
  const Slash = pieceClass(work, 'Slash');
  looksLike(Slash, { left: '1... .2.. ..3. ...4' });
  return Slash;
}

/** The mirror image, in the same columns. */
function flipped({ cells, direction }: Pose): Pose {
  const sum = cells[0][0] + cells[3][0];
  return {
    cells: cells.map(([h, v]): Cell => [sum - h, v]),
    direction: direction === 'left' ? 'right' : 'left',
  };
}

function flips(work: Work, turn: Turn, times: number): void {
  const piece = new (slash(work))(new Board());
  for (let count = 0; count < times; count++) {
    const before = poseOf(piece);
    piece.checkAndRotate(turn);
    const [after, expected] = [poseOf(piece), flipped(before)];
    if (isSamePose(after, expected)) continue;
    const call = `Slash.checkAndRotate('${turn}')`;
    if (String(after.cells) === String(expected.cells)) {
      fail({
        headline: `${call} moved the squares, but the direction is '${after.direction}'`,
        advice: 'Which picture does the piece look like now?',
      });
    }
    const hasShape = expected.cells.every((cell) =>
      includes(after.cells, cell),
    );
    const fault = hasShape
      ? 'made the right shape, but with the squares in the wrong order'
      : 'did not flip the piece in open space';
    fail({
      headline: `${call} ${fault} (direction: ${before.direction})`,
      picture: draw({
        before: before.cells,
        expected: expected.cells,
        yours: after.cells,
      }),
      advice: 'How far does each square go, and which way is negative?',
    });
  }
}

export default {
  playable: true,
  checks: [
    {
      name: 'Slash flips from left to right',
      run: (work) => flips(work, 'clockwise', 1),
    },
    {
      name: 'it flips back, and does the same for either turn',
      run(work) {
        flips(work, 'clockwise', 2);
        flips(work, 'anticlockwise', 2);
      },
    },
    {
      name: 'it turns only when there is room, and says whether it did',
      run(work) {
        flips(work, 'clockwise', 1);
        keepsContract(slash(work), ['checkAndRotate']);
      },
    },
    {
      name: 'it still moves',
      starterPasses: true,
      run: (work) => keepsContract(slash(work), moves),
    },
  ],
} satisfies Checks;
