import { Board } from '../../board/Board';
import type { PieceClass, Tetrimino } from '../../pieces/Tetrimino';
import { modes } from '../../ui/session/modes';

/** Every piece class that the page has met, each under a name for links. */
export class Catalogue {
  readonly classes = new Map<string, PieceClass>();
  private readonly lasting: Set<object>;

  constructor(guests: readonly PieceClass[]) {
    // First, so that a student's own S has the name S.
    for (const Piece of guests) this.add(Piece);
    for (const Piece of modes.classic.pieces) this.add(Piece);
    for (const mode of ['matrix', 'modern'] as const) {
      for (const Piece of modes[mode].pieces) {
        this.add(Piece, `${mode}-${new Piece(new Board()).kind}`);
      }
    }
    this.lasting = new Set(this.classes.values());
  }

  /** Whether a new visit to the page would know this piece's class too. */
  isLasting(piece: Tetrimino): boolean {
    return this.lasting.has(piece.constructor);
  }

  /** The name of this piece's class, which joins the catalogue if it is new. */
  nameOf(piece: Tetrimino): string {
    return this.add(piece.constructor as PieceClass);
  }

  private add(Piece: PieceClass, name = Piece.name || 'Unnamed'): string {
    const known = [...this.classes].find(([, other]) => other === Piece);
    if (known) return known[0];
    let free = name;
    for (let n = 2; this.classes.has(free); n++) free = `${name}${n}`;
    this.classes.set(free, Piece);
    return free;
  }
}
