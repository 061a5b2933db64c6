import { Shift, Tetrimino, Turn } from 'falling-classes';

/** A piece that lies pointing 'left' and stands pointing 'up'. */
export abstract class TwoWay extends Tetrimino {
  /** How far s1 to s4 each move when the piece stands up. */
  protected abstract shiftsToStandUp(): Shift[];

  override checkAndMoveToLeft(): boolean {
    return this.moveToLeftIfClear(...this.squares);
  }

  override checkAndMoveToRight(): boolean {
    return this.moveToRightIfClear(...this.squares);
  }

  override checkAndMoveDown(): boolean {
    return this.moveDownIfClear(...this.squares);
  }

  override checkAndRotate(_turn?: Turn): boolean {
    const up = this.shiftsToStandUp();
    if (this.direction === 'left') return this.turnIfClear('up', ...up);
    const back = up.map(([right, down]): Shift => [-right, -down]);
    return this.turnIfClear('left', ...back);
  }
}

// WHY: TwoWay now has code for all four moves. Why is it still abstract?
// ANSWER: It has no shape: it cannot turn until a subclass supplies the
// shifts, so a plain new TwoWay would not work.
