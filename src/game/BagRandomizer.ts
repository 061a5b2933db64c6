import type { PieceClass } from '../pieces/Tetrimino';
import { Dice } from './Dice';
import type { Randomizer } from './Randomizer';

/** Deals every piece once, in a random order, before any comes again. */
export class BagRandomizer implements Randomizer {
  private readonly pieces: readonly PieceClass[];
  private readonly dice: Dice;
  private bag: PieceClass[] = [];

  constructor(pieces: readonly PieceClass[], seed = 0) {
    if (pieces.length === 0) throw new Error('A bag needs at least one piece.');
    this.pieces = pieces;
    this.dice = new Dice(seed);
  }

  next(): PieceClass {
    if (this.bag.length === 0) this.bag = [...this.pieces];
    const [piece] = this.bag.splice(this.dice.roll(this.bag.length), 1);
    return piece;
  }
}
