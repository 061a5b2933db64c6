// What many checks ask of a piece. Each fails the check if it is not so.
import { Board } from '../../../board/Board';
import type { Direction, Turn } from '../../../pieces/Direction';
import { Tetrimino } from '../../../pieces/Tetrimino';
import type { PieceClass } from '../../../pieces/Tetrimino';
import { checkMethods, methods } from '../../../contract/checkPiece';
import { afterTurns, draw } from '../../../contract/draw';
import { Examiner } from '../../../contract/Examiner';
import { isSamePose, poseOf } from '../../../contract/Pose';
import { Trial } from '../../../contract/Trial';
import type {
  MoveMethod,
  PieceCall,
  PieceMethod,
} from '../../../contract/Trial';
import type { Shape } from '../../../contract/Failure';
import { sharing } from '../comparison/explain';
import { lookingOf } from './looking';
import { fail } from './Work';
import type { Work } from './Work';

/** The rows of a piece in each direction, with spaces between the rows. */
export type Pictures = Partial<Record<Direction, string>>;

export const moves = methods.slice(0, 3);

/** The class of this name in the file of this name, or in another. */
export function pieceClass(
  work: Work,
  name: string,
  file = `${name}.ts`,
): PieceClass {
  const Piece = work.get<PieceClass>(file, name);
  if (Piece.prototype instanceof Tetrimino) return Piece;
  return fail({
    headline: `${name} is not a subclass of Tetrimino`,
    advice: 'Which class does it extend?',
  });
}

export function keepsContract(
  Piece: PieceClass,
  chosen: readonly PieceMethod[] = methods,
): void {
  const [first] = checkMethods(Piece, chosen);
  if (first) fail(first);
  if (chosen.includes('checkAndRotate')) turnsAlone(Piece);
}

/** A piece turns in the same way while another of its class is in use. */
function turnsAlone(Piece: PieceClass): void {
  const call: PieceCall = ['checkAndRotate'];
  const alone = new Trial(Piece).attempt(call).after;
  const [first, second] = [new Trial(Piece), new Trial(Piece)];
  first.attempt(call);
  const { before, after } = second.attempt(call);
  if (isSamePose(after, alone)) return;
  fail({
    headline: `${Piece.name}.checkAndRotate() goes wrong once another ${Piece.name} has turned`,
    mistake: sharing.mistake,
    picture: draw({
      before: before.cells,
      expected: alone.cells,
      yours: after.cells,
    }),
    advice: sharing.question,
  });
}

export function rowsOf(piece: Tetrimino): string[] {
  return draw({ piece: poseOf(piece).cells })[0].rows;
}

/** The piece in each direction that turning in open space reaches. */
export function shapesOf(Piece: PieceClass): Shape[] {
  return new Examiner(Piece, Piece.name).routes.map(({ pose }) => ({
    direction: pose.direction,
    rows: draw({ piece: pose.cells })[0].rows,
  }));
}

/** A new piece and its turns in open space look like these, in this order. */
export function looksLike(
  Piece: PieceClass,
  pictures: Pictures,
  turn: Turn = 'clockwise',
): void {
  const piece = new Piece(new Board());
  Object.entries(pictures).forEach(([direction, picture], turns) => {
    if (turns > 0) piece.checkAndRotate(turn);
    const rows = rowsOf(piece);
    if (rows.join(' ') === picture && piece.direction === direction) return;
    const count = turns === 1 ? `1 ${turn} turn` : `${turns} ${turn} turns`;
    const when = turns === 0 ? 'when it is new' : `after ${count}`;
    fail({
      headline: `${Piece.name} is not as pictured ${when}`,
      picture: [
        { title: `expected: ${direction}`, rows: picture.split(' ') },
        { title: `yours: ${piece.direction}`, rows },
      ],
      advice: 'Compare the four squares one by one, and the direction.',
      scene: afterTurns(Piece.name, Array(turns).fill(turn)),
    });
  });
}

/** The name of the class whose code runs for this member of the object. */
export function supplierOf(object: object, member: string): string | undefined {
  let holder: object | null = object;
  while (holder && !Object.hasOwn(holder, member)) {
    holder = Object.getPrototypeOf(holder);
  }
  return holder?.constructor.name;
}

/** In open space, neither turn changes the piece. */
export function staysUnturned(Piece: PieceClass): void {
  for (const turn of ['clockwise', 'anticlockwise'] as const) {
    const { before, after } = new Trial(Piece).attempt([
      'checkAndRotate',
      turn,
    ]);
    if (isSamePose(before, after)) continue;
    fail({
      headline: `${Piece.name}.checkAndRotate() turned the piece`,
      picture: draw({
        before: before.cells,
        expected: before.cells,
        yours: after.cells,
      }),
      advice: `Whose checkAndRotate runs for a ${Piece.name}, and what does it do?`,
      scene: afterTurns(Piece.name, [turn]),
    });
  }
}

export function neverTurns(Piece: PieceClass): void {
  // This comes first, as the contract's pictures would expect the turn.
  staysUnturned(Piece);
  keepsContract(Piece, ['checkAndRotate']);
}

/** In open space, the move asks about no cell that the piece itself is in. */
export function namesOnlyLeading(
  Piece: PieceClass,
  move: MoveMethod,
  direction?: Direction,
): void {
  if (!(move in new Trial(Piece).piece)) {
    fail({
      headline: `${Piece.name} has no ${move}() method`,
      kind: 'missing',
    });
  }
  for (const { calls, pose, follower } of lookingOf(Piece, move)) {
    if (!follower || (direction && pose.direction !== direction)) continue;
    fail({
      headline: `${Piece.name}.${move}() asks ${follower}, which does not lead (direction: ${pose.direction})`,
      mistake: `${move}() asks a square that does not lead`,
      picture: draw({ piece: pose.cells }),
      advice:
        'It does no harm, but the task is to find the leading squares. What is in front of that one?',
      scene: { piece: Piece.name, calls, key: [move] },
    });
  }
}
