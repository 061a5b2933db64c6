import { J, T, Tetrimino, Turn } from 'falling-classes';

/** Too heavy to turn. */
export class Brick extends J {
  override checkAndRotate(): boolean {
    return false;
  }
}

/** Knows how far it has turned. */
export class Dial extends T {
  degrees = 0;

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    const turned = super.checkAndRotate(turn);
    if (turned) this.degrees += turn === 'clockwise' ? 90 : -90;
    return turned;
  }
}

/** Returns how many turned. Like Game, it works with any Tetrimino. */
export function turnAllBack(pieces: Tetrimino[]): number {
  // filter keeps each piece for which the code after the => returns true.
  return pieces.filter((piece) => piece.checkAndRotate('anticlockwise')).length;
}

// WHY: Why not leave Brick alone, and catch its error in turnAllBack?
// ANSWER: Game and every other caller would need the same catch, and it
// would hide real errors too. The fault is Brick's, so it is fixed once there.
