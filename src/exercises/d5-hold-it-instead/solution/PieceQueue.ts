import { PieceClass } from 'falling-classes';
import { PieceList } from './PieceList';

/** First in, first out: no piece may push in, or leave before its turn. */
export class PieceQueue {
  private readonly waiting = new PieceList();

  join(piece: PieceClass): void {
    this.waiting.addLast(piece);
  }

  leave(): PieceClass {
    return this.waiting.removeFirst();
  }

  size(): number {
    return this.waiting.size();
  }
}

// WHY: The queue could have kept its parent, and overridden addFirst
// to throw an error. Why is it better to hold the list?
// ANSWER: The wrong call would still compile, and fail only in play. The queue
// would claim to be a list and not work as one. And each method that PieceList
// gains later would be a new way to break the rule.
