import type { Board } from '../board/Board';
import type { Painter } from '../board/Painter';
import { Square } from '../board/Square';
import { directionAfter } from './Direction';
import type { Direction, Turn } from './Direction';

/** A place in the well. */
export type Cell = [hPosition: number, vPosition: number];

/** How far one square moves. Left and up are negative. */
export type Shift = [right: number, down: number];

/** A class that `new` turns into a piece at the top of the well. */
export type PieceClass = new (board: Board) => Tetrimino;

/** A piece: four named squares that move together. */
export abstract class Tetrimino {
  readonly kind: string;
  readonly s1: Square;
  readonly s2: Square;
  readonly s3: Square;
  readonly s4: Square;
  readonly squares: readonly Square[];
  direction: Direction = 'left';
  active = true;

  constructor(
    board: Board,
    kind: string,
    s1: Readonly<Cell>,
    s2: Readonly<Cell>,
    s3: Readonly<Cell>,
    s4: Readonly<Cell>,
  ) {
    this.kind = kind;
    this.s1 = new Square(board, kind, ...s1);
    this.s2 = new Square(board, kind, ...s2);
    this.s3 = new Square(board, kind, ...s3);
    this.s4 = new Square(board, kind, ...s4);
    this.squares = [this.s1, this.s2, this.s3, this.s4];
  }

  // What a subclass must supply. Each returns true if the piece moved,
  // and changes nothing if it did not.

  abstract checkAndMoveToLeft(): boolean;
  abstract checkAndMoveToRight(): boolean;
  abstract checkAndMoveDown(): boolean;
  abstract checkAndRotate(turn?: Turn): boolean;

  // What a subclass gets for free.

  canFall(): boolean {
    return this.active && this.squares.every((square) => square.canFall());
  }

  fall(): void {
    if (this.canFall()) {
      this.moveDown();
    } else {
      this.freeze();
    }
  }

  freeze(): void {
    if (!this.active) return;
    for (const square of this.squares) square.freeze();
    this.active = false;
  }

  draw(painter: Painter): void {
    for (const square of this.squares) square.draw(painter);
  }

  // What a subclass may use. The leading squares are the ones with no
  // square of their own piece in front of them.

  protected moveToLeftIfClear(...leading: Square[]): boolean {
    const blocked = leading.some((square) => square.fixedSquareOnLeft());
    if (blocked || !this.active) return false;
    this.moveToLeft();
    return true;
  }

  protected moveToRightIfClear(...leading: Square[]): boolean {
    const blocked = leading.some((square) => square.fixedSquareOnRight());
    if (blocked || !this.active) return false;
    this.moveToRight();
    return true;
  }

  protected moveDownIfClear(...leading: Square[]): boolean {
    const blocked = leading.some((square) => square.fixedSquareUnder());
    if (blocked || !this.active) return false;
    this.moveDown();
    return true;
  }

  /** Swings the piece a quarter turn around one of its squares. */
  protected turnAroundIfClear(pivot: Square, turn: Turn): boolean {
    const shifts = this.squares.map((square): Shift => {
      const x = square.hPosition - pivot.hPosition;
      const y = square.vPosition - pivot.vPosition;
      const [newX, newY] = turn === 'clockwise' ? [-y, x] : [y, -x];
      return [newX - x, newY - y];
    });
    return this.turnIfClear(directionAfter(this.direction, turn), ...shifts);
  }

  /** Moves s1 to s4 by a shift each: all four squares, or none. */
  protected turnIfClear(
    direction: Direction,
    ...shifts: Readonly<Shift>[]
  ): boolean {
    if (shifts.length !== 4) {
      throw new Error(`A turn needs four shifts, not ${shifts.length}.`);
    }
    const { squares } = this;
    const blocked = squares.some((s, index) => !s.canMoveBy(...shifts[index]));
    if (blocked || !this.active) return false;
    squares.forEach((square, index) => square.moveBy(...shifts[index]));
    this.direction = direction;
    return true;
  }

  protected moveToLeft(): void {
    for (const square of this.squares) square.moveBy(-1, 0);
  }

  protected moveToRight(): void {
    for (const square of this.squares) square.moveBy(1, 0);
  }

  protected moveDown(): void {
    for (const square of this.squares) square.moveBy(0, 1);
  }
}
