export { Board } from './board/Board';
export type { FixedCell } from './board/Board';
export type { Painter } from './board/Painter';
export { Square } from './board/Square';

export { classicPieces } from './pieces/classicPieces';
export { directionAfter } from './pieces/Direction';
export type { Direction, Turn } from './pieces/Direction';
export { Tetrimino } from './pieces/Tetrimino';
export type { Cell, PieceClass, Shift } from './pieces/Tetrimino';
export { I } from './pieces/I';
export { J } from './pieces/J';
export { L } from './pieces/L';
export { O } from './pieces/O';
export { S } from './pieces/S';
export { T } from './pieces/T';
export { Z } from './pieces/Z';

export { BagRandomizer } from './game/BagRandomizer';
export { Game } from './game/Game';
export type { GameOptions, Status } from './game/Game';
export type { Randomizer } from './game/Randomizer';

export { EqualOddsRandomizer } from './variants/EqualOddsRandomizer';
export type { Grid } from './variants/grid';
export { KickingTetrimino } from './variants/KickingTetrimino';
export { matrixPieces } from './variants/matrixPieces';
export { MatrixTetrimino } from './variants/MatrixTetrimino';
export { ModernGame } from './variants/ModernGame';
export { modernPieces } from './variants/modernPieces';

export { checkPiece } from './contract/checkPiece';
export type { Violation } from './contract/checkPiece';
