import type { Board } from '../board/Board';
import type { PieceClass } from '../pieces/Tetrimino';
import type { Grid } from './grid';
import { MatrixTetrimino } from './MatrixTetrimino';

// A game deals classes, so each picture gets one that only hands it over.
function piece(kind: string, grid: Grid): PieceClass {
  return class MatrixPiece extends MatrixTetrimino {
    constructor(board: Board) {
      super(board, kind, grid);
    }
  };
}

// prettier-ignore
export const matrixPieces = {
  I: piece('I', [
    0, 0, 0, 0,
    1, 1, 1, 1,
    0, 0, 0, 0,
    0, 0, 0, 0,
  ]),
  J: piece('J', [
    0, 0, 0, 0,
    1, 1, 1, 0,
    0, 0, 1, 0,
    0, 0, 0, 0,
  ]),
  L: piece('L', [
    0, 0, 0, 0,
    1, 1, 1, 0,
    1, 0, 0, 0,
    0, 0, 0, 0,
  ]),
  O: piece('O', [
    0, 0, 0, 0,
    0, 1, 1, 0,
    0, 1, 1, 0,
    0, 0, 0, 0,
  ]),
  S: piece('S', [
    0, 0, 0, 0,
    0, 1, 1, 0,
    1, 1, 0, 0,
    0, 0, 0, 0,
  ]),
  T: piece('T', [
    0, 0, 0, 0,
    1, 1, 1, 0,
    0, 1, 0, 0,
    0, 0, 0, 0,
  ]),
  Z: piece('Z', [
    0, 0, 0, 0,
    1, 1, 0, 0,
    0, 1, 1, 0,
    0, 0, 0, 0,
  ]),
};
