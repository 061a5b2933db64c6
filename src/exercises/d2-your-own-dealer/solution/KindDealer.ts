import { BagRandomizer, PieceClass, Randomizer } from 'falling-classes';

/** Never keeps a player waiting long for the favourite piece. */
export class KindDealer implements Randomizer {
  private readonly pieces: readonly PieceClass[];
  private readonly bag: Randomizer;
  private dealt = 0;

  constructor(pieces: readonly PieceClass[], seed: number) {
    this.pieces = pieces;
    this.bag = new BagRandomizer(pieces, seed);
  }

  next(): PieceClass {
    this.dealt += 1;
    if (this.dealt % 3 === 0) return this.pieces[0];
    return this.bag.next();
  }
}

// WHY: Game was written before your dealer, and has never heard of it.
// How can it use one? What would be lost if Game asked for a
// BagRandomizer, and not for a Randomizer?
// ANSWER: Game only calls next(), which every Randomizer promises to have. If
// it asked for a BagRandomizer, each dealer would have to extend that class,
// and inherit a bag whether it wanted one or not.
