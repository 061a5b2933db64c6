import { PieceClass } from 'falling-classes';
import { PieceList } from './PieceList';

/** First in, first out: no piece may push in, or leave before its turn. */
export class PieceQueue extends PieceList {
  // TODO: hold the pieces in a field, and do not extend PieceList.

  join(piece: PieceClass): void {
    this.addLast(piece);
  }

  leave(): PieceClass {
    return this.removeFirst();
  }
}

// WHY: The queue could have kept its parent, and overridden addFirst
// to throw an error. Why is it better to hold the list?
// ANSWER:
