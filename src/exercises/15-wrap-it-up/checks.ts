import { Board, I, matrixPieces, O, T, Tetrimino } from 'falling-classes';
import type { PieceClass, Turn } from 'falling-classes';
import {
  behavesAsSolution,
  draw,
  fail,
  isSamePose,
  must,
  poseOf,
  restAsSolution,
} from 'falling-classes/checks';
import type { Check, Checks, PieceMethod, Work } from 'falling-classes/checks';

type Movable = Pick<Tetrimino, PieceMethod>;
type Counting = Movable & { count: number };
type Extra = 'Kicking' | 'Counting';

const pieces: PieceClass[] = [T, I, O, matrixPieces.L];

/** The first extra is the outermost. */
function wrap(work: Work, extras: Extra[], piece: Movable): Movable {
  type Class = new (inner: Movable) => Movable;
  return extras.reduceRight(
    (inner, name) => new (work.get<Class>('extras.ts', name))(inner),
    piece,
  );
}

function title(extras: Extra[], Piece: PieceClass): string {
  return extras.reduceRight((inner, name) => `${name}(${inner})`, Piece.name);
}

/** A piece that has turned, and then moved as far as it can to one side. */
function atWall(Piece: PieceClass, turn: Turn, toWall: PieceMethod): Tetrimino {
  const piece = new Piece(new Board());
  piece.checkAndRotate(turn);
  while (piece[toWall]());
  return piece;
}

/** Beside a wall there is only one way to kick: away from it. */
function kicksOffWalls(work: Work, extras: Extra[], tried = pieces): void {
  const sides = [
    ['checkAndMoveToLeft', 'checkAndMoveToRight', -1],
    ['checkAndMoveToRight', 'checkAndMoveToLeft', Board.width],
  ] as const;
  for (const Piece of tried) {
    for (const turn of ['clockwise', 'anticlockwise'] as const) {
      for (const [toWall, away, wall] of sides) {
        const piece = atWall(Piece, turn, toWall);
        const model = atWall(Piece, turn, toWall);
        const before = poseOf(piece);
        const turns =
          model.checkAndRotate(turn) ||
          (model[away]() && model.checkAndRotate(turn));
        const expected = turns ? poseOf(model) : before;
        wrap(work, extras, piece).checkAndRotate(turn);
        const after = poseOf(piece);
        if (isSamePose(after, expected)) continue;
        fail({
          headline: `${title(extras, Piece)}.checkAndRotate('${turn}') went wrong beside the wall`,
          mistake: `${extras.join(' round ')} went wrong beside the wall`,
          picture: draw(
            {
              before: before.cells,
              expected: expected.cells,
              yours: after.cells,
            },
            [],
            [[wall, before.cells[0][1]]],
          ),
          advice: 'Follow each call on inner. Which of them were refused?',
        });
      }
    }
  }
}

function workTogether(work: Work): void {
  kicksOffWalls(work, ['Counting', 'Kicking'], [T]);
  kicksOffWalls(work, ['Kicking', 'Counting'], [T]);
  const piece = atWall(T, 'anticlockwise', 'checkAndMoveToLeft');
  const both = wrap(work, ['Counting', 'Kicking'], piece) as Counting;
  both.checkAndRotate();
  must(
    both.count === 1,
    `After one kicked turn, Counting(Kicking(T)) has a count of ${both.count}`,
  );
}

/** Each extra holds a piece, and is neither a piece nor the other extra. */
function holdsItsPiece(work: Work): void {
  const [kicking, counting] = (['Kicking', 'Counting'] as const).map((name) =>
    wrap(work, [name], new T(new Board())),
  );
  must(
    ![kicking, counting].some((extra) => extra instanceof Tetrimino),
    'An extra extends a piece, and so works for only that shape',
    'What does a Wrapper hold?',
  );
  must(
    !(counting instanceof kicking.constructor) &&
      !(kicking instanceof counting.constructor),
    'One extra extends the other, and so cannot be used without it',
    'How else can two extras be put together?',
  );
}

const offWalls: Check = {
  name: 'Kicking kicks any piece off a wall',
  run: (work) => kicksOffWalls(work, ['Kicking']),
};

const kicks: Check = {
  name: 'Kicking tries right and then left, and a refusal changes nothing',
  buildsOn: [offWalls],
  run: (work) => behavesAsSolution(work, 'Kicking'),
};

const counts: Check = {
  name: "Counting counts any piece's moves, and changes nothing else",
  run: (work) => behavesAsSolution(work, 'Counting'),
};

export default {
  checks: [
    offWalls,
    kicks,
    counts,
    {
      name: 'the two work together, in either order',
      buildsOn: [offWalls, kicks, counts],
      run: workTogether,
    },
    {
      name: 'each extra holds its piece, and does one job',
      guards: true,
      lesson: true,
      run: holdsItsPiece,
    },
    { ...restAsSolution, name: 'all other calls are still passed on' },
  ],
} satisfies Checks;
