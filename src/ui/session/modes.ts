import { BagRandomizer } from '../../game/BagRandomizer';
import { Game } from '../../game/Game';
import { classicPieces } from '../../pieces/classicPieces';
import { EqualOddsRandomizer } from '../../variants/EqualOddsRandomizer';
import { matrixPieces } from '../../variants/matrixPieces';
import { ModernGame } from '../../variants/ModernGame';
import { modernPieces } from '../../variants/modernPieces';
import type { Modes } from './Mode';

/** The only list of the modes. Add an entry here to play by other rules. */
export const modes: Modes = {
  classic: {
    title: 'Classic',
    summary: 'A subclass for each piece, dealt from a bag.',
    start: (options) => new Game(options),
    deal: { pieces: classicPieces, Dealer: BagRandomizer },
  },
  matrix: {
    title: 'Matrix',
    summary: 'One class, seven pictures, and no bag: expect droughts.',
    start: (options) => new Game(options),
    deal: { pieces: Object.values(matrixPieces), Dealer: EqualOddsRandomizer },
  },
  modern: {
    title: 'Modern',
    summary: 'Kicks, hold, lock delay and T-spins, all by overriding.',
    start: (options) => new ModernGame(options),
    deal: { pieces: Object.values(modernPieces), Dealer: BagRandomizer },
  },
};
