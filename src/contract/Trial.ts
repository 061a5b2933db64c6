import { Board } from '../board/Board';
import type { Turn } from '../pieces/Direction';
import type { Cell, PieceClass, Tetrimino } from '../pieces/Tetrimino';
import { indexOf, poseOf } from './Pose';
import type { Pose } from './Pose';

export type MoveMethod =
  'checkAndMoveToLeft' | 'checkAndMoveToRight' | 'checkAndMoveDown';
export type PieceMethod = MoveMethod | 'checkAndRotate';

/** One call on a piece. */
export type PieceCall = [method: PieceMethod | 'fall', turn?: Turn];

/** What a call did. */
export interface Outcome {
  before: Pose;
  after: Pose;
  blockers: Cell[];
  /** What the method returned. Teachers' checks read it by this name. */
  answer?: unknown;
  froze?: boolean;
  thrown?: { cause: unknown };
}

/** A board whose fixed squares can be put down and taken away at once. */
export class TrialBoard extends Board {
  blockers: Cell[] = [];
  wasWrittenOn = false;

  override isFree(h: number, v: number): boolean {
    return super.isFree(h, v) && indexOf(this.blockers, h, v) < 0;
  }

  override fix(h: number, v: number, kind: string): void {
    this.wasWrittenOn = true;
    super.fix(h, v, kind);
  }

  override toRows(): string[] {
    const board = new Board();
    for (const cell of this.blockers) board.fix(...cell, '#');
    return board.toRows();
  }
}

/** A new piece on an empty board, brought into place by its own methods. */
export class Trial {
  readonly piece: Tetrimino;

  constructor(
    Piece: PieceClass,
    route: PieceCall[] = [],
    private readonly board = new TrialBoard(),
  ) {
    this.piece = new Piece(this.board);
    for (const call of route) this.send(call);
  }

  attempt(call: PieceCall, blockers: Cell[] = []): Outcome {
    const { board, piece } = this;
    const before = poseOf(piece);
    // A copy, so that nothing the piece does can change what is judged.
    board.blockers = blockers.map((cell) => [cell[0], cell[1]]);
    try {
      const answer = this.send(call);
      const froze = board.wasWrittenOn || !piece.active;
      return { before, after: poseOf(piece), blockers, answer, froze };
    } catch (cause) {
      return { before, after: before, blockers, thrown: { cause } };
    }
  }

  private send(call: PieceCall): unknown {
    return call[1] ? this.piece.checkAndRotate(call[1]) : this.piece[call[0]]();
  }
}
