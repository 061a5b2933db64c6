import { Board } from '../board/Board';
import type { PieceClass, Tetrimino } from '../pieces/Tetrimino';
import { modes } from '../ui/session/modes';

/** Every piece class that the page has met, each under a name for links. */
export class Catalogue {
  readonly classes = new Map<string, PieceClass>();

  constructor(guests: readonly PieceClass[]) {
    for (const Piece of modes.classic.pieces) this.add(Piece);
    for (const mode of ['matrix', 'modern'] as const) {
      for (const Piece of modes[mode].pieces) {
        this.add(Piece, `${mode}-${new Piece(new Board()).kind}`);
      }
    }
    for (const Piece of guests) this.add(Piece);
  }

  /** The name of this piece's class, which joins the catalogue if it is new. */
  nameOf(piece: Tetrimino): string {
    return this.add(piece.constructor as PieceClass);
  }

  private add(Piece: PieceClass, name = Piece.name || 'Unnamed'): string {
    const known = [...this.classes].find(([, other]) => other === Piece);
    if (known) return known[0];
    while (this.classes.has(name)) name += '_';
    this.classes.set(name, Piece);
    return name;
  }
}
