import { J, T, Tetrimino, Turn } from 'falling-classes';

/** Too heavy to turn. */
export class Brick extends J {
  override checkAndRotate(): boolean {
    // TODO: this stops the whole game.
    throw new Error('A Brick cannot turn.');
  }
}

/** Knows how far it has turned. */
export class Dial extends T {
  degrees = 0;

  // TODO: this is ready for only some of its callers. As a type, 'clockwise'
  // allows that one text. After the =, it is what a caller gets by default.
  override checkAndRotate(turn: 'clockwise' = 'clockwise'): boolean {
    const turned = super.checkAndRotate(turn);
    if (turned) this.degrees += 90;
    return turned;
  }
}

/** Returns how many turned. Like Game, it works with any Tetrimino. */
export function turnAllBack(pieces: Tetrimino[]): number {
  // filter keeps each piece for which the code after the => returns true.
  return pieces.filter((piece) => piece.checkAndRotate('anticlockwise')).length;
}

// WHY: Why not leave Brick alone, and catch its error in turnAllBack?
// ANSWER:
