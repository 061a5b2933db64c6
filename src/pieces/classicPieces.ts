import { I } from './I';
import { J } from './J';
import { L } from './L';
import { O } from './O';
import { S } from './S';
import { T } from './T';
import type { PieceClass } from './Tetrimino';
import { Z } from './Z';

/** The only list of the subclasses. Add a class here to play with it. */
export const classicPieces: readonly PieceClass[] = [I, J, L, O, S, T, Z];
