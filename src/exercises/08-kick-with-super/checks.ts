import { Board, I } from 'falling-classes';
import type { PieceClass, Tetrimino, Turn } from 'falling-classes';
import {
  behavesAsSolution,
  draw,
  fail,
  isSamePose,
  must,
  pieceClass,
  poseOf,
  restAsSolution,
  supplierOf,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

/** Stood up by I's own turn, so that the answer's is not yet being tried. */
function upright(Piece: PieceClass, column: number): Tetrimino {
  const piece = new Piece(new Board());
  I.prototype.checkAndRotate.call(piece);
  const right = column - piece.s2.hPosition;
  for (const square of piece.squares) square.moveBy(right, 0);
  return piece;
}

function turnsAt(work: Work, column: number, kick: number): void {
  const piece = upright(pieceClass(work, 'KickingI'), column);
  const model = upright(I, column + kick);
  const before = poseOf(piece);
  piece.checkAndRotate('clockwise');
  model.checkAndRotate('clockwise');
  const [after, expected] = [poseOf(piece), poseOf(model)];
  if (isSamePose(after, expected)) return;
  const what = isSamePose(after, before) ? 'did not turn' : 'ended up wrong';
  fail({
    headline: `KickingI.checkAndRotate() ${what} (upright, in column ${column})`,
    mistake: `KickingI.checkAndRotate() ${what}`,
    picture: draw(
      { before: before.cells, expected: expected.cells, yours: after.cells },
      [],
      kick === 0 ? [] : [[kick > 0 ? -1 : Board.width, 0]],
    ),
    advice: 'Follow the kicks in order. Where is the piece when each begins?',
    scene: {
      piece: 'KickingI',
      direction: 'up',
      at: before.cells[0],
      key: ['checkAndRotate'],
    },
  });
}

/** Gives it a parent that never turns, and notes what that is asked for. */
function turnsAskedOfParent(work: Work): unknown[] {
  const KickingI = pieceClass(work.afresh(), 'KickingI');
  must(
    supplierOf(new KickingI(new Board()), 'checkAndRotate') === 'KickingI',
    'KickingI has no checkAndRotate() of its own',
  );
  const asked: unknown[] = [];
  class NeverTurning extends I {
    override checkAndRotate(turn?: Turn): boolean {
      asked.push(turn);
      return false;
    }
  }
  Object.setPrototypeOf(KickingI.prototype, NeverTurning.prototype);
  for (const column of [4, 0, 9]) {
    const piece = upright(KickingI, column);
    piece.checkAndRotate('anticlockwise');
    must(
      piece.direction === 'up' && asked.length > 0,
      'Given a parent that never turns, KickingI still turned',
      "Does it call its parent's method, or hold a copy of it?",
    );
  }
  return asked;
}

const usesParent: Check = {
  name: "it uses its parent's turn",
  guards: true,
  lesson: true,
  run: (work) => void work.once(turnsAskedOfParent),
};

const offLeftWall: Check = {
  name: 'it kicks off the left wall',
  run: (work) => turnsAt(work, 0, 1),
};

const offRightWall: Check = {
  name: 'it kicks off the right wall',
  buildsOn: [offLeftWall],
  run(work) {
    turnsAt(work, 8, -1);
    turnsAt(work, 9, -2);
  },
};

const handsTurnOn: Check = {
  name: 'it hands on the turn that it was given',
  guards: true,
  run(work) {
    const asked = work.once(turnsAskedOfParent);
    must(
      asked.every((turn) => turn === 'anticlockwise'),
      "KickingI was asked to turn 'anticlockwise', and did not tell its parent",
      'What do you pass to super.checkAndRotate(...)?',
    );
  },
};

export default {
  playable: true,
  checks: [
    offLeftWall,
    offRightWall,
    usesParent,
    handsTurnOn,
    {
      name: 'it keeps the first kick that works, or else stays where it was',
      buildsOn: [offLeftWall, offRightWall],
      run: (work) => behavesAsSolution(work, 'KickingI.checkAndRotate'),
    },
    {
      name: 'it turns in place when it can, and still moves',
      buildsOn: [offLeftWall, offRightWall],
      run(work) {
        turnsAt(work, 4, 0);
        restAsSolution.run(work);
      },
    },
  ],
} satisfies Checks;
