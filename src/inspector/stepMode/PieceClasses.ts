import { classicPieces } from '../../pieces/classicPieces';
import type { PieceClass, Tetrimino } from '../../pieces/Tetrimino';
import { matrixPieces } from '../../variants/matrixPieces';
import { modernPieces } from '../../variants/modernPieces';

/** Every piece class that the page has met, each under a name for links. */
export class PieceClasses {
  readonly classes = new Map<string, PieceClass>();
  private readonly linkable: Set<object>;

  constructor(studentPieces: readonly PieceClass[]) {
    // First, so that a student's own S has the name S.
    for (const Piece of studentPieces) this.add(Piece);
    for (const Piece of classicPieces) this.add(Piece);
    for (const [kind, Piece] of Object.entries(matrixPieces)) {
      this.add(Piece, `matrix-${kind}`);
    }
    for (const [kind, Piece] of Object.entries(modernPieces)) {
      this.add(Piece, `modern-${kind}`);
    }
    this.linkable = new Set(this.classes.values());
  }

  /** Whether a new visit to the page would know this piece's class too. */
  isLinkable(piece: Tetrimino): boolean {
    return this.linkable.has(piece.constructor);
  }

  /** The name of this piece's class, which is added if it is new. */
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
