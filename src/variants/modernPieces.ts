import type { Board } from '../board/Board';
import type { Cell, PieceClass } from '../pieces/Tetrimino';
import type { Grid } from './grid';
import { KickingTetrimino } from './KickingTetrimino';
import { longKicks, noKicks, usualKicks } from './kicks';
import type { Kicks } from './kicks';

function piece(
  kind: string,
  grid: Grid,
  kicks: Kicks = usualKicks,
  corner: Cell = [3, -2],
): PieceClass {
  return class ModernPiece extends KickingTetrimino {
    constructor(board: Board) {
      super(board, kind, grid, corner, kicks);
    }
  };
}

// prettier-ignore
export const modernPieces = {
  I: piece('I', [
    0, 0, 0, 0,
    1, 1, 1, 1,
    0, 0, 0, 0,
    0, 0, 0, 0,
  ], longKicks),
  J: piece('J', [
    1, 0, 0,
    1, 1, 1,
    0, 0, 0,
  ]),
  L: piece('L', [
    0, 0, 1,
    1, 1, 1,
    0, 0, 0,
  ]),
  O: piece('O', [
    1, 1,
    1, 1,
  ], noKicks, [4, -2]),
  S: piece('S', [
    0, 1, 1,
    1, 1, 0,
    0, 0, 0,
  ]),
  T: piece('T', [
    0, 1, 0,
    1, 1, 1,
    0, 0, 0,
  ]),
  Z: piece('Z', [
    1, 1, 0,
    0, 1, 1,
    0, 0, 0,
  ]),
};
