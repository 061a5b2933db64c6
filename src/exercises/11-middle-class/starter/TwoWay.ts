import { Shift, Tetrimino, Turn } from 'falling-classes';

/** A piece that lies pointing 'left' and stands pointing 'up'. */
export abstract class TwoWay extends Tetrimino {
  /** How far s1 to s4 each move when the piece stands up. */
  protected abstract shiftsToStandUp(): Shift[];

  // TODO: move here what S.ts and Z.ts have in common.
}

// WHY: TwoWay now has code for all four moves. Why is it still abstract?
// ANSWER:
