import type { Board } from '../board/Board';
import { directionAfter } from '../pieces/Direction';
import type { Turn } from '../pieces/Direction';
import { Tetrimino } from '../pieces/Tetrimino';
import type { Cell, Shift } from '../pieces/Tetrimino';
import { filledCells, turned } from './grid';
import type { Grid } from './grid';

/**
 * Any shape in one class: the shape is data, and one test decides every
 * move. s1 to s4 are simply the ones of the grid, in reading order.
 */
export class MatrixTetrimino extends Tetrimino {
  private readonly board: Board;
  private grid: Grid;

  constructor(board: Board, kind: string, grid: Grid, corner: Cell = [3, -1]) {
    const cells = filledCells(grid, corner);
    if (cells.length !== 4 || !Number.isInteger(Math.sqrt(grid.length))) {
      throw new Error(`The grid of ${kind} must be square, with four ones.`);
    }
    super(board, kind, cells[0], cells[1], cells[2], cells[3]);
    this.board = board;
    this.grid = grid;
  }

  override checkAndMoveToLeft(): boolean {
    return this.placeIfClear(this.grid, [-1, 0]);
  }

  override checkAndMoveToRight(): boolean {
    return this.placeIfClear(this.grid, [1, 0]);
  }

  override checkAndMoveDown(): boolean {
    return this.placeIfClear(this.grid, [0, 1]);
  }

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return this.turnGridIfClear(turn, [0, 0]);
  }

  protected turnGridIfClear(turn: Turn, shift: Shift): boolean {
    if (!this.placeIfClear(turned(this.grid, turn), shift)) return false;
    this.direction = directionAfter(this.direction, turn);
    return true;
  }

  /** The one collision test: is every filled cell free? */
  private placeIfClear(grid: Grid, [right, down]: Shift): boolean {
    const [left, top] = this.corner();
    const cells = filledCells(grid, [left + right, top + down]);
    const clear = cells.every((cell) => this.board.isFree(...cell));
    if (!clear || !this.active) return false;
    this.squares.forEach((square, index) => {
      [square.hPosition, square.vPosition] = cells[index];
    });
    this.grid = grid;
    return true;
  }

  // Worked out from s1, because the inherited fall() moves only squares.
  private corner(): Cell {
    const [[x, y]] = filledCells(this.grid, [0, 0]);
    return [this.s1.hPosition - x, this.s1.vPosition - y];
  }
}
