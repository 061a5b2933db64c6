import { Dice } from '../game/Dice';
import type { Randomizer } from '../game/Randomizer';
import type { PieceClass } from '../pieces/Tetrimino';

/** Has no memory, so the piece that you need may stay away for ages. */
export class EqualOddsRandomizer implements Randomizer {
  private readonly pieces: readonly PieceClass[];
  private readonly dice: Dice;

  constructor(pieces: readonly PieceClass[], seed = 0) {
    if (pieces.length === 0) throw new Error('There are no pieces to deal.');
    this.pieces = pieces;
    this.dice = new Dice(seed);
  }

  next(): PieceClass {
    return this.pieces[this.dice.roll(this.pieces.length)];
  }
}
