import { BagRandomizer, PieceClass, Randomizer } from 'falling-classes';

/** Never keeps a player waiting long for the favourite piece. */
// TODO: say, on the next line, which interface this class implements.
export class KindDealer {
  private readonly pieces: readonly PieceClass[];

  constructor(pieces: readonly PieceClass[], seed: number) {
    this.pieces = pieces;
  }

  // TODO: write next(), and add any fields that it needs.
}

// WHY: Game was written before your dealer, and has never heard of it.
// How can it use one? What would be lost if Game asked for a
// BagRandomizer, and not for a Randomizer?
// ANSWER:
