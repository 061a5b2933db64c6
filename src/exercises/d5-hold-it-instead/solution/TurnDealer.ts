import { PieceClass, Randomizer } from 'falling-classes';
import { PieceQueue } from './PieceQueue';

/** Deals the pieces in the order of its list, round and round. */
export class TurnDealer implements Randomizer {
  private readonly queue = new PieceQueue();

  constructor(pieces: readonly PieceClass[]) {
    for (const piece of pieces) this.queue.join(piece);
  }

  next(): PieceClass {
    const piece = this.queue.leave();
    this.queue.join(piece);
    return piece;
  }
}
