import { Board } from '../board/Board';
import { classicPieces } from '../pieces/classicPieces';
import { checkTurn } from '../pieces/Direction';
import type { Turn } from '../pieces/Direction';
import type { PieceClass, Tetrimino } from '../pieces/Tetrimino';
import { BagRandomizer } from './BagRandomizer';
import type { Randomizer } from './Randomizer';
import { hardDropPoints, linePoints, softDropPoints } from './scoring';
import { linesPerLevel, rowTime } from './speed';

export type Status = 'playing' | 'paused' | 'over';

export interface GameOptions {
  board?: Board;
  pieces?: readonly PieceClass[];
  /** The same seed deals the same pieces. */
  seed?: number;
  /** Deals instead of a bag made from `pieces` and `seed`. */
  randomizer?: Randomizer;
  /** How many of the pieces to come are known. */
  preview?: number;
  level?: number;
}

/** The rules. A game never knows which subclass its piece is. */
export class Game {
  readonly board: Board;
  readonly next: Tetrimino[] = [];
  current: Tetrimino;
  status: Status = 'playing';
  score = 0;
  lines = 0;

  /** The milliseconds since gravity last acted. */
  protected waited = 0;

  private readonly randomizer: Randomizer;
  private readonly firstLevel: number;

  constructor(options: GameOptions = {}) {
    const { pieces = classicPieces, seed, preview = 1, level = 1 } = options;
    if (!Number.isInteger(level) || level < 1) {
      throw new Error(`A level is a whole number from 1 up, not ${level}.`);
    }
    this.firstLevel = level;
    if (!Number.isInteger(preview) || preview < 0 || preview > 1000) {
      throw new Error(`A preview is 0 to 1000 pieces, not ${preview}.`);
    }
    this.board = options.board ?? new Board();
    this.randomizer = options.randomizer ?? new BagRandomizer(pieces, seed);
    this.current = this.deal();
    while (this.next.length < preview) this.next.push(this.deal());
    this.endIfBlocked();
  }

  get level(): number {
    return this.firstLevel + Math.floor(this.lines / linesPerLevel);
  }

  // What a player can do. A move returns true if the piece moved.

  moveLeft(): boolean {
    return this.status === 'playing' && this.current.checkAndMoveToLeft();
  }

  moveRight(): boolean {
    return this.status === 'playing' && this.current.checkAndMoveToRight();
  }

  rotate(turn: Turn = 'clockwise'): boolean {
    checkTurn(turn);
    return this.status === 'playing' && this.current.checkAndRotate(turn);
  }

  softDrop(): boolean {
    if (this.status !== 'playing') return false;
    if (!this.current.checkAndMoveDown()) return false;
    this.score += softDropPoints;
    this.waited = 0;
    return true;
  }

  hardDrop(): void {
    if (this.status !== 'playing') return;
    while (this.current.checkAndMoveDown()) this.score += hardDropPoints;
    this.waited = 0;
    this.applyGravity();
  }

  pause(): void {
    if (this.status === 'playing') this.status = 'paused';
  }

  resume(): void {
    if (this.status === 'paused') this.status = 'playing';
  }

  // A game has no clock. Its caller says how much time has passed.

  tick(milliseconds: number): void {
    if (typeof milliseconds !== 'number') {
      throw new Error('A tick needs a number of milliseconds, as in tick(16).');
    }
    if (!Number.isFinite(milliseconds) || milliseconds < 0) {
      throw new Error(`A tick is 0 milliseconds or more, not ${milliseconds}.`);
    }
    if (this.status === 'playing') this.waited += milliseconds;
    while (this.status === 'playing' && this.timeUntilGravity() <= 0) {
      this.waited -= this.waitTime();
      this.applyGravity();
    }
  }

  timeUntilGravity(): number {
    return this.waitTime() - this.waited;
  }

  // The steps of the rules. A subclass may override any of them.

  protected waitTime(): number {
    return rowTime(this.level);
  }

  protected applyGravity(): void {
    this.current.fall();
    if (!this.current.active) this.lock();
  }

  /** What follows when the piece has frozen. */
  protected lock(): void {
    const cleared = this.board.clearLines();
    this.scoreLines(cleared);
    this.lines += cleared;
    this.bringIn(this.takeNext());
  }

  protected scoreLines(cleared: number): void {
    this.score += linePoints(cleared) * this.level;
  }

  protected takeNext(): Tetrimino {
    this.next.push(this.deal());
    const [piece] = this.next.splice(0, 1);
    return piece;
  }

  protected bringIn(piece: Tetrimino): void {
    this.current = piece;
    this.endIfBlocked();
  }

  // Private, so that the constructor calls nothing that can be overridden.

  private deal(): Tetrimino {
    const Piece = this.randomizer.next();
    return new Piece(this.board);
  }

  private endIfBlocked(): void {
    const fits = this.current.squares.every((square) =>
      this.board.isFree(square.hPosition, square.vPosition),
    );
    if (!fits) this.status = 'over';
  }
}
