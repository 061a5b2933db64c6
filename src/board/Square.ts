import type { Board } from './Board';
import type { Painter } from './Painter';

/** One square of a piece. To a square, a wall is as good as a fixed square. */
export class Square {
  private readonly board: Board;
  readonly kind: string;
  hPosition: number;
  vPosition: number;

  constructor(
    board: Board,
    kind: string,
    hPosition: number,
    vPosition: number,
  ) {
    this.board = board;
    this.kind = kind;
    this.hPosition = hPosition;
    this.vPosition = vPosition;
  }

  fixedSquareOnLeft(): boolean {
    return !this.board.isFree(this.hPosition - 1, this.vPosition);
  }

  fixedSquareOnRight(): boolean {
    return !this.board.isFree(this.hPosition + 1, this.vPosition);
  }

  fixedSquareUnder(): boolean {
    return !this.board.isFree(this.hPosition, this.vPosition + 1);
  }

  canFall(): boolean {
    return !this.fixedSquareUnder();
  }

  /** Could it stand this many columns to the right and rows down? */
  canMoveBy(right: number, down: number): boolean {
    return this.board.isFree(this.hPosition + right, this.vPosition + down);
  }

  moveBy(right: number, down: number): void {
    this.hPosition += right;
    this.vPosition += down;
  }

  freeze(): void {
    this.board.fix(this.hPosition, this.vPosition, this.kind);
  }

  draw(painter: Painter): void {
    painter.paint(this.hPosition, this.vPosition, this.kind);
  }
}
