// This file is finished. Other code needs all of these methods.
import { PieceClass } from 'falling-classes';

/** A list that can grow and shrink at both ends. */
export class PieceList {
  private readonly items: PieceClass[] = [];

  size(): number {
    return this.items.length;
  }

  addFirst(piece: PieceClass): void {
    this.items.unshift(piece);
  }

  addLast(piece: PieceClass): void {
    this.items.push(piece);
  }

  removeFirst(): PieceClass {
    const piece = this.items.shift();
    if (piece === undefined) throw new Error('There are no pieces.');
    return piece;
  }

  removeLast(): PieceClass {
    const piece = this.items.pop();
    if (piece === undefined) throw new Error('There are no pieces.');
    return piece;
  }
}
