import { Board, T } from 'falling-classes';
import type { PieceClass, Tetrimino, Turn } from 'falling-classes';
import {
  behavesAsSolution,
  must,
  neverTurns,
  pieceClass,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

type Dial = Tetrimino & { degrees: number };

const file = 'pieces.ts';

function counts(work: Work, turns: (Turn | undefined)[], wanted: number): void {
  const dial = new (pieceClass(work, 'Dial', file))(new Board()) as Dial;
  const plain = new T(new Board());
  for (const turn of turns) {
    dial.checkAndRotate(turn);
    plain.checkAndRotate(turn);
  }
  const calls = turns.map(
    (turn) => `checkAndRotate(${turn ? `'${turn}'` : ''})`,
  );
  const after = `After ${calls.join(', ')}, a Dial`;
  must(
    dial.direction === plain.direction,
    `${after} points ${dial.direction}, but a T points ${plain.direction}`,
    'A Dial turns just as its parent does.',
  );
  must(
    dial.degrees === wanted || dial.degrees === ((wanted % 360) + 360) % 360,
    `${after} has ${dial.degrees} degrees, not ${wanted}`,
    'Which values can turn have, and what does each do to degrees?',
  );
}

/** Under a fixed square, against each wall, and on the floor. */
function countsNoRefusals(Dial: PieceClass): void {
  const board = new Board();
  board.fix(4, -1, '#');
  const dials = [new Dial(board)];
  const ways = [
    ['anticlockwise', 'checkAndMoveToLeft'],
    ['clockwise', 'checkAndMoveToRight'],
  ] as const;
  for (const [turn, move] of ways) {
    const dial = new Dial(new Board());
    dial.checkAndRotate(turn);
    for (let step = 0; step < Board.width; step++) dial[move]();
    dials.push(dial);
  }
  const flat = new Dial(new Board());
  for (let turns = 0; turns < 2; turns++) flat.checkAndRotate();
  for (let step = 0; step < Board.height; step++) flat.checkAndMoveDown();

  for (const dial of [...dials, flat] as Dial[]) {
    for (const turn of ['clockwise', 'anticlockwise'] as const) {
      const { degrees, direction } = dial;
      dial.checkAndRotate(turn);
      must(
        dial.direction !== direction || dial.degrees === degrees,
        'A Dial counted a turn that was refused',
        "What does the parent's method return when there is no room?",
      );
    }
  }
}

function dialCounts(work: Work): void {
  counts(work, ['clockwise'], 90);
  counts(work, [undefined], 90);
  counts(work, ['anticlockwise'], -90);
  counts(work, ['clockwise', 'clockwise', 'anticlockwise'], 90);
  counts(work, ['anticlockwise', 'anticlockwise'], -180);

  const Dial = pieceClass(work, 'Dial', file);
  countsNoRefusals(Dial);
  const [first, second] = [1, 2].map(() => new Dial(new Board()) as Dial);
  first.checkAndRotate();
  must(
    second.degrees === 0,
    'Turning one Dial changed the degrees of another',
    'Is there a static field, or a variable outside the class, that they all change?',
  );
  behavesAsSolution(work, 'Dial.checkAndRotate');
}

function refusesToTurn(work: Work): void {
  // Comparing first lets later checks step round an endless loop here. The
  // contract has the clearer words for any other fault.
  try {
    behavesAsSolution(work, 'Brick.checkAndRotate');
  } finally {
    neverTurns(pieceClass(work, 'Brick', file));
  }
}

function hasNoSpecialCases(work: Work): void {
  type TurnAll = (pieces: Tetrimino[]) => number;
  const turnAllBack = work.get<TurnAll>(file, 'turnAllBack');
  const advice =
    'turnAllBack was right as it was. The faults are in the pieces.';
  const pieces = [new T(new Board()), new T(new Board())];
  must(
    turnAllBack(pieces) === 2 && pieces[1].direction === 'down',
    'turnAllBack no longer turns two Ts anticlockwise and returns 2',
    advice,
  );
  class Broken extends T {
    override checkAndRotate(): boolean {
      throw new Error('a real bug');
    }
  }
  try {
    turnAllBack([new Broken(new Board())]);
  } catch {
    return;
  }
  must(false, "turnAllBack hides a piece's errors", advice);
}

const countsBothWays: Check = {
  name: 'a Dial counts its degrees both ways',
  run: dialCounts,
};

export default {
  playable: true,
  // It may count from 0 to 270 and round again, or on and on.
  uncompared: ['degrees'],
  checks: [
    {
      name: 'a Brick refuses to turn as any piece would',
      run: refusesToTurn,
    },
    {
      name: "a Dial's type takes every turn that its parent's takes",
      buildsOn: [countsBothWays],
      run(work) {
        counts(work, ['clockwise'], 90);
        const errors = work.typeErrorsIn(`
          import { Turn } from 'falling-classes';
          import { Dial } from './pieces';
          (dial: Dial, turn: Turn) => dial.checkAndRotate(turn);
          (dial: Dial) => dial.checkAndRotate();`);
        must(
          errors.length === 0,
          "Dial.checkAndRotate's parameter allows less than Tetrimino's does",
          'What may a caller pass to any other piece? It may also pass nothing.',
        );
      },
    },
    countsBothWays,
    {
      name: 'turnAllBack needs no special cases',
      lesson: true,
      run: hasNoSpecialCases,
    },
    { ...restAsSolution, name: 'both pieces still move' },
  ],
} satisfies Checks;
