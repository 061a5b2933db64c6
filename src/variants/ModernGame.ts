import { Game } from '../game/Game';
import type { GameOptions } from '../game/Game';
import type { Turn } from '../pieces/Direction';
import type { Tetrimino } from '../pieces/Tetrimino';
import { isPieceClass } from './isPieceClass';
import { modernPieces } from './modernPieces';
import { ModernScoring } from './ModernScoring';
import type { Award } from './ModernScoring';
import { centreOf, spinOf } from './tSpin';
import type { Spin } from './tSpin';

const lockDelay = 500;
const mostRestarts = 15;

/** The same game with other steps: hold, lock delay and richer scoring. */
export class ModernGame extends Game {
  held: Tetrimino | null = null;
  canHold = true;
  /** What the last piece to lock was given points for. */
  awards: readonly Award[] = [];

  private readonly scoring = new ModernScoring();
  private spin: Spin = 'none';
  private restartsLeft = mostRestarts;
  private lowestRow = -Infinity;

  constructor(options: GameOptions = {}) {
    const { pieces = Object.values(modernPieces), preview = 5 } = options;
    super({ ...options, pieces, preview });
    this.startPiece();
  }

  hold(): boolean {
    if (this.status !== 'playing' || !this.canHold) return false;
    // A piece comes back from hold as new, so its class makes another.
    const Piece = this.current.constructor;
    if (!isPieceClass(Piece)) return false;
    const outgoing = new Piece(this.board);
    const incoming = this.held ?? this.takeNext();
    this.held = outgoing;
    this.canHold = false;
    this.waited = 0;
    this.bringIn(incoming);
    return true;
  }

  override moveLeft(): boolean {
    const wasGrounded = !this.current.canFall();
    if (!super.moveLeft()) return false;
    this.afterMove(wasGrounded, 'none');
    return true;
  }

  override moveRight(): boolean {
    const wasGrounded = !this.current.canFall();
    if (!super.moveRight()) return false;
    this.afterMove(wasGrounded, 'none');
    return true;
  }

  override rotate(turn?: Turn): boolean {
    const wasGrounded = !this.current.canFall();
    const centre = centreOf(this.current);
    if (!super.rotate(turn)) return false;
    this.afterMove(wasGrounded, spinOf(this.current, this.board, centre));
    return true;
  }

  override softDrop(): boolean {
    if (!super.softDrop()) return false;
    this.afterMove(false, 'none');
    return true;
  }

  override hardDrop(): void {
    if (this.status === 'playing' && this.current.canFall()) this.spin = 'none';
    super.hardDrop();
  }

  // Lock delay is nothing more than gravity's wait while on the ground.
  protected override waitTime(): number {
    if (!this.current.canFall()) return this.restartsLeft > 0 ? lockDelay : 0;
    const levelsUp = Math.min(this.level, 20) - 1;
    return 1000 * (0.8 - 0.007 * levelsUp) ** levelsUp;
  }

  protected override applyGravity(): void {
    if (this.current.canFall()) this.spin = 'none';
    super.applyGravity();
    this.noteLowestRow();
  }

  protected override lock(): void {
    const hidden = this.current.squares.every((s) => s.vPosition < 0);
    this.canHold = true;
    super.lock();
    if (hidden) this.status = 'over';
  }

  protected override scoreLines(cleared: number): void {
    const boardIsEmpty = this.board.fixedCells().length === 0;
    this.awards = this.scoring.awardsFor(cleared, this.spin, boardIsEmpty);
    for (const { points } of this.awards) this.score += points * this.level;
  }

  protected override bringIn(piece: Tetrimino): void {
    super.bringIn(piece);
    this.startPiece();
  }

  private startPiece(): void {
    if (this.status !== 'over') this.current.checkAndMoveDown();
    this.spin = 'none';
    this.lowestRow = -Infinity;
    this.noteLowestRow();
  }

  private afterMove(wasGrounded: boolean, spin: Spin): void {
    this.spin = spin;
    if (wasGrounded) this.restartsLeft -= 1;
    this.noteLowestRow();
    const grounded = !this.current.canFall();
    if (wasGrounded || grounded) this.waited = 0;
    if (grounded && this.restartsLeft <= 0) this.applyGravity();
  }

  private noteLowestRow(): void {
    const row = Math.max(...this.current.squares.map((s) => s.vPosition));
    if (row <= this.lowestRow) return;
    this.lowestRow = row;
    this.restartsLeft = mostRestarts;
  }
}
