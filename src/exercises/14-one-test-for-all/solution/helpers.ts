// These are finished, for testPiece.ts to use. In them, (s) => … is a small
// function of s, and ${…} between backticks puts a value into a text.
import { Board, Tetrimino } from 'falling-classes';

/** Throws unless the condition is true. */
export function expect(condition: boolean, promise: string): void {
  if (!condition) throw new Error(`Expected that ${promise}.`);
}

/** Is every square inside the well, and in a free cell? */
export function fits(piece: Tetrimino, board: Board): boolean {
  return piece.squares.every((s) => board.isFree(s.hPosition, s.vPosition));
}

/** The direction and the four cells as text, to compare with ===. */
export function snapshot(piece: Tetrimino): string {
  const cells = piece.squares.map((s) => `(${s.hPosition}, ${s.vPosition})`);
  return `${piece.direction} ${cells.join(' ')}`;
}

/** Fixes a square in every cell near the piece, so that it has no room. */
export function fillAround(piece: Tetrimino, board: Board): void {
  const { hPosition, vPosition } = piece.s2;
  for (let h = hPosition - 3; h <= hPosition + 3; h++) {
    for (let v = vPosition - 3; v <= vPosition + 3; v++) {
      const isOwn = piece.squares.some(
        (s) => s.hPosition === h && s.vPosition === v,
      );
      if (!isOwn && board.isFree(h, v)) board.fix(h, v, '#');
    }
  }
}
