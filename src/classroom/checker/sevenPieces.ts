import { I } from '../../pieces/I';
import { J } from '../../pieces/J';
import { L } from '../../pieces/L';
import { O } from '../../pieces/O';
import { S } from '../../pieces/S';
import { T } from '../../pieces/T';
import type { PieceClass } from '../../pieces/Tetrimino';
import { Z } from '../../pieces/Z';

/**
 * The classroom's own list. In the sandbox it stands in for `classicPieces`,
 * so a piece that a reader adds to the game changes no exercise and no mark.
 */
export const sevenPieces: readonly PieceClass[] = [I, J, L, O, S, T, Z];
