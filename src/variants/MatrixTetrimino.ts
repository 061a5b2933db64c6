import type { Board } from '../board/Board';
import { directionAfter } from '../pieces/Direction';
import type { Turn } from '../pieces/Direction';
import { Tetrimino } from '../pieces/Tetrimino';
import type { Cell, Shift } from '../pieces/Tetrimino';
import { filledCells, turned } from './grid';
import type { Grid } from './grid';

/**
 * Any shape in one class: the shape is data, and one test decides every
 * move. The grid is read once. After that the squares are the shape, so
 * the inherited helpers may move them too.
 */
export class MatrixTetrimino extends Tetrimino {
  private readonly board: Board;
  private readonly gridSize: number;
  /** Where s1 is in the grid, while the piece points left. */
  private readonly s1InGrid: Cell;

  constructor(
    board: Board,
    kind: string,
    grid: Grid,
    corner: Readonly<Cell> = [3, -1],
  ) {
    const cells = leftmostFirst(filledCells(grid, corner));
    if (cells.length !== 4 || !Number.isInteger(Math.sqrt(grid.length))) {
      throw new Error(`The grid of ${kind} must be square, with four ones.`);
    }
    super(board, kind, cells[0], cells[1], cells[2], cells[3]);
    this.board = board;
    this.gridSize = Math.sqrt(grid.length);
    this.s1InGrid = [cells[0][0] - corner[0], cells[0][1] - corner[1]];
  }

  override checkAndMoveToLeft(): boolean {
    return this.placeIfClear(cellsOf(this), [-1, 0]);
  }

  override checkAndMoveToRight(): boolean {
    return this.placeIfClear(cellsOf(this), [1, 0]);
  }

  override checkAndMoveDown(): boolean {
    return this.placeIfClear(cellsOf(this), [0, 1]);
  }

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return this.turnGridIfClear(turn, [0, 0]);
  }

  protected turnGridIfClear(turn: Turn, shift: Readonly<Shift>): boolean {
    const direction = directionAfter(this.direction, turn);
    const [left, top] = this.corner();
    const cells = cellsOf(this).map(([h, v]): Cell => {
      const [x, y] = turned([h - left, v - top], this.gridSize, turn);
      return [left + x, top + y];
    });
    if (!this.placeIfClear(cells, shift)) return false;
    this.direction = direction;
    return true;
  }

  /** The one collision test: is every cell free, once it is shifted? */
  private placeIfClear(cells: Cell[], [right, down]: Readonly<Shift>): boolean {
    const places = cells.map(([h, v]): Cell => [h + right, v + down]);
    const clear = places.every((place) => this.board.isFree(...place));
    if (!clear || !this.active) return false;
    this.squares.forEach((square, index) => {
      [square.hPosition, square.vPosition] = places[index];
    });
    return true;
  }

  // Worked out, because the inherited helpers know nothing of a grid.
  private corner(): Cell {
    const turns = { left: 0, up: 1, right: 2, down: 3 }[this.direction];
    let [x, y] = this.s1InGrid;
    for (let turn = 0; turn < turns; turn++) {
      [x, y] = turned([x, y], this.gridSize, 'clockwise');
    }
    return [this.s1.hPosition - x, this.s1.vPosition - y];
  }
}

function cellsOf(piece: Tetrimino): Cell[] {
  return piece.squares.map((square) => [square.hPosition, square.vPosition]);
}

/** A new piece points left, so s1 has to be in its leftmost column. */
function leftmostFirst(cells: Cell[]): Cell[] {
  const columns = cells.map(([h]) => h);
  const first = columns.indexOf(Math.min(...columns));
  return [...cells.slice(first), ...cells.slice(0, first)];
}
