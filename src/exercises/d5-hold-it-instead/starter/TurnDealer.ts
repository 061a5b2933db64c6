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
    // TODO: when the queue is repaired, make this piece wait for its turn.
    this.queue.addFirst(piece);
    return piece;
  }
}
