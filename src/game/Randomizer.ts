import type { PieceClass } from '../pieces/Tetrimino';

/** Decides which piece comes next. */
export interface Randomizer {
  next(): PieceClass;
}
