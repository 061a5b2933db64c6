import { Tetrimino } from '../pieces/Tetrimino';
import type { PieceClass } from '../pieces/Tetrimino';

/** Finds out while the program runs, where a cast would check nothing. */
export function isPieceClass(value: unknown): value is PieceClass {
  return typeof value === 'function' && value.prototype instanceof Tetrimino;
}
