import { Board } from 'falling-classes';
import type { PieceClass, Shift } from 'falling-classes';
import {
  afterTurns,
  draw,
  fail,
  isSamePose,
  keepsContract,
  looksLike,
  methods,
  moves,
  must,
  pieceClass,
  poseOf,
  supplierOf,
  Trial,
} from 'falling-classes/checks';
import type { Check, Checks, Work } from 'falling-classes/checks';

type AnyClass = new (...given: unknown[]) => object;

const pictures = {
  S: { left: '.34 12.', up: '1. 23 .4' },
  Z: { left: '12. .34', up: '.1 32 4.' },
};

function liesDownAgain(Piece: PieceClass): void {
  const piece = new Piece(new Board());
  const start = poseOf(piece);
  piece.checkAndRotate('clockwise');
  const standing = poseOf(piece);
  piece.checkAndRotate('clockwise');
  const end = poseOf(piece);
  if (isSamePose(start, end)) return;
  fail({
    headline: `${Piece.name} does not lie down as it lay before (direction: ${end.direction})`,
    mistake: 'The piece does not lie down as it lay before',
    picture: draw({
      standing: standing.cells,
      expected: start.cells,
      yours: end.cells,
    }),
    advice: "Lying down undoes each shift, and points the piece 'left' again.",
    scene: afterTurns(Piece.name, ['clockwise', 'clockwise']),
  });
}

function holdsOnlyDifferences(name: 'S' | 'Z'): Check {
  return {
    name: `${name} inherits its moves and its turn from TwoWay`,
    buildsOn: [unseenTurns],
    run(work) {
      const Piece = pieceClass(work, name);
      const TwoWay = pieceClass(work, 'TwoWay');
      must(Piece.prototype instanceof TwoWay, `${name} does not extend TwoWay`);
      const piece = new Piece(new Board());
      for (const method of methods) {
        const supplier = supplierOf(piece, method);
        must(supplier, `${name} has no ${method}(), and nor has TwoWay`);
        must(
          piece[method] === TwoWay.prototype[method],
          supplier === name
            ? `${name} still has a ${method}() of its own`
            : `${name} gets ${method}() from ${supplier}, and not from TwoWay`,
          'Is anything in that method special to this piece?',
        );
      }
      const { kind, s1 } = piece;
      must(
        kind === name && s1.hPosition === 3 && s1.vPosition === +(name === 'S'),
        `A new ${name} has another kind, or appears in another place`,
        'Its constructor was right as it was.',
      );
      looksLike(Piece, pictures[name]);
      liesDownAgain(Piece);
    },
  };
}

function unseen(work: Work): PieceClass {
  class Stair extends work.get<AnyClass>('TwoWay.ts', 'TwoWay') {
    constructor(board: Board) {
      super(board, 'R', [3, 0], [4, 1], [5, 1], [6, 2]);
    }

    shiftsToStandUp(): Shift[] {
      // prettier-ignore
      return [[2, 0], [0, 0], [-1, 1], [-3, 1]];
    }
  }
  return Stair as unknown as PieceClass;
}

function waitsForSubclass(work: Work): void {
  const Stair: new (board: Board) => object = unseen(work);
  const shifts = Stair.prototype.shiftsToStandUp;
  let isAsked = false;
  Stair.prototype.shiftsToStandUp = (): Shift[] => {
    isAsked = true;
    return shifts();
  };
  new Stair(new Board());
  must(
    !isAsked,
    'TwoWay calls shiftsToStandUp() while the piece is still being built',
    'A subclass that keeps its shifts in a field has not set it yet. When are they needed?',
  );
}

function provides(work: Work, wanted: readonly string[]): void {
  for (const method of wanted) {
    must(
      method in pieceClass(work, 'TwoWay').prototype,
      `TwoWay has no ${method}() to hand down`,
      'A new subclass should need only a constructor and shiftsToStandUp().',
    );
  }
}

/** A TwoWay that knows its subclasses might ask only those that it does not. */
function asksForShifts(work: Work): void {
  for (const name of ['S', 'Z']) {
    const Parent = work.get<AnyClass>(`${name}.ts`, name);
    let isAsked = false;
    class Asked extends Parent {
      shiftsToStandUp(): Shift[] {
        isAsked = true;
        return Array(4).fill([0, 0]);
      }
    }
    new Trial(Asked as unknown as PieceClass).attempt(['checkAndRotate']);
    must(
      isAsked && Parent.prototype instanceof pieceClass(work, 'TwoWay'),
      `TwoWay does not turn ${name} by what its shiftsToStandUp() returns`,
      'Which class knows how far each square goes?',
    );
  }
}

const unseenTurns: Check = {
  name: 'an unseen subclass of TwoWay stands up and lies down',
  run(work) {
    provides(work, ['checkAndRotate']);
    const stair = { left: '1... .23. ...4', up: '..1 .2. .3. 4..' };
    looksLike(unseen(work), stair, 'clockwise');
    looksLike(unseen(work), stair, 'anticlockwise');
    liesDownAgain(unseen(work));
    keepsContract(unseen(work), ['checkAndRotate']);
    waitsForSubclass(work);
  },
};

export default {
  checks: [
    holdsOnlyDifferences('S'),
    holdsOnlyDifferences('Z'),
    {
      name: 'an unseen subclass of TwoWay moves',
      buildsOn: [unseenTurns],
      run(work) {
        provides(work, moves);
        keepsContract(unseen(work), moves);
      },
    },
    unseenTurns,
    {
      name: 'TwoWay asks its subclass for the shifts',
      guards: true,
      lesson: true,
      run: asksForShifts,
    },
    {
      name: 'the compiler makes every subclass supply its shifts',
      run(work) {
        const errors = work.typeErrorsIn(`
          import { TwoWay } from './TwoWay';
          class Forgetful extends TwoWay {}`);
        must(
          errors.includes(2515) || errors.includes(2654),
          'A subclass of TwoWay with no shiftsToStandUp() compiles',
          'Which word makes a subclass supply a method?',
        );
      },
    },
  ],
} satisfies Checks;
