import { Board, O, Tetrimino } from 'falling-classes';

/** An O that pops when it lands, and fixes no squares on the board. */
export class Bubble extends O {
  override freeze(): void {
    this.active = false;
  }
}

/** Takes any piece to the bottom, much as Game does. */
export function land(piece: Tetrimino): void {
  while (piece.active) piece.fall();
}

// What you print is shown with the verdict.
const board = new Board();
land(new Bubble(board));
console.log('The bottom row:', board.toRows()[19]);

// WHY: Why did the compiler not complain about the method as it was?
// ANSWER: A subclass may add any new method that it likes, and that is what
// it looked like. Only the word override says that I meant to replace one.
