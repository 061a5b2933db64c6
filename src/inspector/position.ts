import { Board } from '../board/Board';
import type { Game } from '../game/Game';
import type { Tetrimino } from '../pieces/Tetrimino';
import { quote } from '../ui/session/address';
import type { Catalogue } from './Catalogue';

/** A step-mode set-up, as the parts of an address. */
export type Position = Record<
  'piece' | 'direction' | 'at' | 'rows',
  string | null
>;

export const noPosition: Position = {
  piece: null,
  direction: null,
  at: null,
  rows: null,
};

export function positionOf(
  { current, board }: Game,
  catalogue: Catalogue,
): Position {
  const grid: string[][] = [];
  board.draw({
    paint(h, v, kind) {
      const index = Board.height - 1 - v;
      while (grid.length <= index) grid.push([...'.'.repeat(Board.width)]);
      grid[index][h] = /^[a-z]/i.exec(kind)?.[0] ?? 'x';
    },
  });
  const { s1, direction, active } = current;
  return {
    piece: catalogue.nameOf(current),
    // A frozen piece is in the rows already.
    direction: active ? direction : null,
    at: active ? `${s1.hPosition},${s1.vPosition}` : null,
    rows:
      grid
        .reverse()
        .map((row) => row.join(''))
        .join(',') || null,
  };
}

/** Sets a game up. What makes no sense is left out, with a complaint. */
export function restore(
  game: Game,
  { piece: name, direction, at, rows }: Position,
  catalogue: Catalogue,
  complain: (message: string) => void,
): void {
  const { board } = game;
  let stack = new Board();
  try {
    stack = Board.fromRows(rows ? rows.split(',') : []);
  } catch {
    complain('Each of the rows must be 10 cells wide, so the well is empty.');
  }

  // The piece turns itself, in an empty well, so that all its fields agree.
  refill(board, new Board());
  const Piece = catalogue.classes.get(name ?? '');
  if (Piece) game.current = new Piece(board);
  else
    complain(
      `There is no piece ${quote(name ?? '')} here, so another is used.`,
    );
  const piece = game.current;
  for (let turns = 0; turns < 4; turns++) {
    if (direction && piece.direction !== direction) piece.checkAndRotate();
  }
  if (direction && piece.direction !== direction) {
    complain(`This piece has no direction ${quote(direction)}.`);
  }
  refill(board, stack);
  if (at !== null && !carry(piece, at)) {
    complain(
      `The piece does not fit with s1 at ${quote(at)}, so it is at the top.`,
    );
  }
}

function carry({ s1, squares }: Tetrimino, at: string): boolean {
  const match = /^(\d),(-?\d{1,2})$/.exec(at);
  if (!match) return false;
  const right = Number(match[1]) - s1.hPosition;
  const down = Number(match[2]) - s1.vPosition;
  if (!squares.every((square) => square.canMoveBy(right, down))) return false;
  for (const square of squares) square.moveBy(right, down);
  return true;
}

/** No game empties a cell, so Board cannot. This swaps its contents. */
export function refill(board: Board, contents: Board): void {
  Object.assign(board, contents);
}

export function toggleCell(board: Board, column: number, row: number): void {
  if (board.isFree(column, row)) return board.fix(column, row, 'x');
  const others = new Board();
  board.draw({
    paint(h, v, kind) {
      if (h !== column || v !== row) others.fix(h, v, kind);
    },
  });
  refill(board, others);
}
