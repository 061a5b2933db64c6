import { Board } from '../../../board/Board';
import type { Cell } from '../../../pieces/Tetrimino';

/** A board that knows whether anything has been done to it. */
export class FixtureBoard extends Board {
  isChanged = false;

  /** Takes some fixed squares away and lays others. That is no change. */
  relay(old: Cell[], cells: Cell[]): void {
    for (let i = 0; i < old.length; i++) super.erase(old[i][0], old[i][1]);
    for (let i = 0; i < cells.length; i++)
      super.fix(cells[i][0], cells[i][1], 'x');
    this.isChanged = false;
  }

  override fix(h: number, v: number, kind: string): void {
    this.isChanged = true;
    super.fix(h, v, kind);
  }

  override erase(h: number, v: number): void {
    this.isChanged = true;
    super.erase(h, v);
  }

  override clearLines(): number {
    this.isChanged = true;
    return super.clearLines();
  }
}
