import type { Painter } from './Painter';

/** Each cell holds the kind of piece that filled it, or null. */
type Row = (string | null)[];

export interface FixedCell {
  hPosition: number;
  vPosition: number;
  kind: string;
}

/**
 * The well and the squares fixed in it. Columns are 0 to 9 from the left
 * and rows 0 to 19 from the top. Negative rows are hidden above the well.
 */
export class Board {
  static readonly width = 10;
  static readonly height = 20;

  // Bottom row first, so that the stack can grow as high as it likes.
  private rows: Row[] = [];

  /** Makes a board from a picture of its bottom rows. '.' is empty. */
  static fromRows(rows: readonly string[]): Board {
    const board = new Board();
    const top = Board.height - rows.length;
    rows.forEach((row, index) => {
      if (row.length !== Board.width) {
        throw new Error(`The row "${row}" is not ${Board.width} cells wide.`);
      }
      row.split('').forEach((kind, hPosition) => {
        if (kind !== '.') board.fix(hPosition, top + index, kind);
      });
    });
    return board;
  }

  /** A picture of the visible rows, top row first. */
  toRows(): string[] {
    const picture: string[] = [];
    for (let vPosition = 0; vPosition < Board.height; vPosition++) {
      const row = this.rows[fromFloor(vPosition)] ?? emptyRow();
      picture.push(row.map((kind) => kind?.[0] ?? '.').join(''));
    }
    return picture;
  }

  /** The walls and the floor are not free. */
  isFree(hPosition: number, vPosition: number): boolean {
    if (!isInside(hPosition, vPosition)) return false;
    const row = this.rows[fromFloor(vPosition)];
    return row === undefined || row[hPosition] === null;
  }

  fix(hPosition: number, vPosition: number, kind: string): void {
    if (!isInside(hPosition, vPosition)) {
      throw new Error(`(${hPosition}, ${vPosition}) is outside the well.`);
    }
    const index = fromFloor(vPosition);
    while (this.rows.length <= index) this.rows.push(emptyRow());
    this.rows[index][hPosition] = kind;
  }

  /** Empties one cell. Nothing above it comes down. */
  erase(hPosition: number, vPosition: number): void {
    const row = this.rows[fromFloor(vPosition)];
    if (row && isInside(hPosition, vPosition)) row[hPosition] = null;
  }

  /** Removes the full rows, and says how many there were. */
  clearLines(): number {
    const before = this.rows.length;
    this.rows = this.rows.filter((row) => row.includes(null));
    return before - this.rows.length;
  }

  /** Every filled cell, the hidden ones too. */
  fixedCells(): FixedCell[] {
    const cells: FixedCell[] = [];
    this.rows.forEach((row, index) => {
      const vPosition = Board.height - 1 - index;
      row.forEach((kind, hPosition) => {
        if (kind !== null) cells.push({ hPosition, vPosition, kind });
      });
    });
    return cells;
  }

  draw(painter: Painter): void {
    for (const cell of this.fixedCells()) {
      painter.paint(cell.hPosition, cell.vPosition, cell.kind);
    }
  }
}

function isInside(hPosition: number, vPosition: number): boolean {
  return hPosition >= 0 && hPosition < Board.width && vPosition < Board.height;
}

function fromFloor(vPosition: number): number {
  return Board.height - 1 - vPosition;
}

function emptyRow(): Row {
  return new Array(Board.width).fill(null);
}
