import { draw } from '../../checker/contract/draw';
import { isSamePose, poseOf } from '../../checker/contract/Pose';
import type { Method } from '../../checker/contract/Trial';
import { keepsContract, moves } from '../../checker/sandbox/expect';
import { fail, must } from '../../checker/sandbox/Work';
import type { Checks, Work } from '../../checker/sandbox/Work';
import { Board, I, matrixPieces, O, S, T } from '../../index';
import type { PieceClass, Tetrimino, Turn } from '../../index';

type Movable = Pick<Tetrimino, Method>;
type Counting = Movable & { count: number };
type Extra = 'Kicking' | 'Counting';

const pieces = [T, I, O, matrixPieces.L];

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

/** The contract is for pieces, so this one sends its calls through extras. */
function asPiece(work: Work, extras: Extra[], Base: typeof S): PieceClass {
  class Wrapped extends Base {
    #outer = wrap(work, extras, {
      checkAndMoveToLeft: () => super.checkAndMoveToLeft(),
      checkAndMoveToRight: () => super.checkAndMoveToRight(),
      checkAndMoveDown: () => super.checkAndMoveDown(),
      checkAndRotate: (turn) => super.checkAndRotate(turn),
    });
    override checkAndMoveToLeft = (): boolean =>
      this.#outer.checkAndMoveToLeft();
    override checkAndMoveToRight = (): boolean =>
      this.#outer.checkAndMoveToRight();
    override checkAndMoveDown = (): boolean => this.#outer.checkAndMoveDown();
    override checkAndRotate = (turn?: Turn): boolean =>
      this.#outer.checkAndRotate(turn);
  }
  return Object.defineProperty(Wrapped, 'name', { value: title(extras, Base) });
}

/** A piece that has turned, and then moved as far as it can to one side. */
function atWall(Piece: PieceClass, turn: Turn, toWall: Method): Tetrimino {
  const piece = new Piece(new Board());
  piece.checkAndRotate(turn);
  while (piece[toWall]());
  return piece;
}

/** Beside a wall there is only one way to kick: away from it. */
function kicksOffWalls(work: Work, extras: Extra[]): void {
  const sides = [
    ['checkAndMoveToLeft', 'checkAndMoveToRight', -1],
    ['checkAndMoveToRight', 'checkAndMoveToLeft', Board.width],
  ] as const;
  for (const Piece of pieces) {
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

function triesRightFirst(work: Work): void {
  const board = new Board();
  board.fix(4, -1, '#');
  const piece = new T(board);
  wrap(work, ['Kicking'], piece).checkAndRotate();
  must(
    piece.s2.hPosition === 5,
    'With room to turn on both sides, Kicking did not go one column right',
    'Which side does the task say to try first?',
  );
}

/** Plays the same calls on a wrapped piece and on a plain one. */
function counts(work: Work, Piece: PieceClass): void {
  const [piece, plain] = [new Piece(new Board()), new Piece(new Board())];
  const counting = wrap(work, ['Counting'], piece) as Counting;
  const calls: [Method, Turn?][] = [
    ['checkAndMoveToRight'],
    ['checkAndRotate', 'anticlockwise'],
    ['checkAndRotate'],
    ['checkAndRotate', 'clockwise'],
    ...Array(8).fill(['checkAndMoveToLeft']),
    ['checkAndRotate'],
    ...Array(10).fill(['checkAndMoveToRight']),
    ['checkAndRotate'],
    ...Array(20).fill(['checkAndMoveDown']),
  ];
  let count = 0;
  for (const [method, turn] of calls) {
    const happened = plain[method](turn);
    if (happened) count += 1;
    const call = `Counting(${Piece.name}).${method}(${turn ? `'${turn}'` : ''})`;
    must(
      counting[method](turn) === happened &&
        isSamePose(poseOf(piece), poseOf(plain)),
      `${call} did not move and answer as the plain piece does`,
      'Counting only watches. It hands on what it is given, and adds no kick.',
    );
    must(
      counting.count === count,
      `${call} ${happened ? 'happened' : 'was refused'}, and count is ${counting.count}, not ${count}`,
      'count goes up by one for each move or turn that happens.',
    );
  }
}

function workTogether(work: Work): void {
  kicksOffWalls(work, ['Counting', 'Kicking']);
  kicksOffWalls(work, ['Kicking', 'Counting']);
  const piece = atWall(T, 'anticlockwise', 'checkAndMoveToLeft');
  const both = wrap(work, ['Counting', 'Kicking'], piece) as Counting;
  both.checkAndRotate();
  must(
    both.count === 1,
    `After one kicked turn, Counting(Kicking(T)) has a count of ${both.count}`,
  );
  keepsContract(asPiece(work, ['Counting', 'Kicking'], S), moves);
}

const kicks = (work: Work): void => kicksOffWalls(work, ['Kicking']);

export default {
  checks: [
    { name: 'Kicking kicks any piece off a wall', run: (w) => w.once(kicks) },
    {
      name: 'Kicking keeps the contract among fixed squares',
      run(work) {
        work.once(kicks);
        triesRightFirst(work);
        keepsContract(asPiece(work, ['Kicking'], S), ['checkAndRotate']);
      },
    },
    {
      name: "Counting counts any piece's moves, and changes nothing else",
      run: (work) => pieces.forEach((Piece) => counts(work, Piece)),
    },
    { name: 'the two work together, in either order', run: workTogether },
  ],
} satisfies Checks;
