import type { Direction } from '../pieces/Direction';
import type { PieceClass } from '../pieces/Tetrimino';
import { draw } from './draw';
import { Examiner } from './Examiner';
import { isInWell, isWhole, poseOf } from './Pose';
import { Trial } from './Trial';
import type { PieceMethod } from './Trial';
import { failureText } from './Failure';
import type { Failure } from './Failure';

/** One way in which a piece breaks the contract. */
export interface Violation extends Failure {
  /** The headline, the picture and the advice as one text. */
  message: string;
  method: PieceMethod | 'constructor';
  /** Where the piece pointed. Not set if the fault is in every direction. */
  direction?: Direction;
  /** What the piece threw, if it threw. */
  cause?: unknown;
}

export const methods: readonly PieceMethod[] = [
  'checkAndMoveToLeft',
  'checkAndMoveToRight',
  'checkAndMoveDown',
  'checkAndRotate',
];

/**
 * The contract of every Tetrimino. A move happens exactly when its cells are
 * free, and says so. A refusal changes nothing. A turn never overlaps or
 * leaves the well, happens when its usual cells are free, and comes back
 * round. The list is empty if the piece keeps all of it.
 */
export function checkPiece(piece: PieceClass): Violation[] {
  return checkMethods(piece, methods);
}

/** The part of the contract that is about these methods. */
export function checkMethods(
  Piece: PieceClass,
  chosen: readonly PieceMethod[],
): Violation[] {
  const violations: Violation[] = [];
  const note = (
    method: Violation['method'],
    found?: Omit<Violation, 'method' | 'message'>,
  ): void => {
    if (!found) return;
    const isKnown = violations.some(
      (known) => known.method === method && known.direction === found.direction,
    );
    if (isKnown) return;
    violations.push({ ...found, method, message: failureText(found) });
  };

  const name = Piece.name || 'Piece';
  try {
    const { piece } = new Trial(Piece);
    const pose = poseOf(piece);
    if (!isWhole(pose) || !pose.cells.every(isInWell) || !piece.active) {
      note('constructor', {
        headline: `new ${name}(board) is not an active piece in four different cells of the well`,
        mistake: 'A new piece is not in four different cells of the well',
        picture: draw({ yours: pose.cells }),
        advice: 'Which cells does the constructor pass to super(...)?',
      });
      return violations;
    }
    const examiner = new Examiner(Piece, name);
    for (const method of chosen) {
      if (typeof piece[method] !== 'function') {
        note(method, {
          headline: `${name} has no ${method}() method`,
          mistake: `The piece has no ${method}() method`,
          kind: 'missing',
          advice: 'Tetrimino declares it abstract, so a subclass supplies it.',
        });
      } else if (method === 'checkAndRotate') {
        for (const route of examiner.routes) {
          note(method, examiner.examineTurn(route, 'clockwise'));
          note(method, examiner.examineTurn(route, 'anticlockwise'));
        }
        note(method, examiner.neverBack);
      } else {
        for (const route of examiner.routes) {
          note(method, examiner.examineMove(route, method));
        }
      }
    }
  } catch (cause) {
    const headline = `Setting up a new ${name} threw ${String(cause)}`;
    note('constructor', { headline, cause });
  }
  return violations;
}
