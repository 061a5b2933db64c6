import type { Board } from '../board/Board';
import type { Turn } from '../pieces/Direction';
import type { Cell } from '../pieces/Tetrimino';
import type { Grid } from './grid';
import { usualKicks } from './kicks';
import type { Kicks } from './kicks';
import { MatrixTetrimino } from './MatrixTetrimino';

/** Moves as its parent does, but tries a blocked turn in other places. */
export class KickingTetrimino extends MatrixTetrimino {
  private readonly kicks: Kicks;

  constructor(
    board: Board,
    kind: string,
    grid: Grid,
    corner?: Readonly<Cell>,
    kicks: Kicks = usualKicks,
  ) {
    super(board, kind, grid, corner);
    this.kicks = kicks;
  }

  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    if (super.checkAndRotate(turn)) return true;
    for (const kick of this.kicks[turn][this.direction]) {
      if (this.turnGridIfClear(turn, kick)) return true;
    }
    return false;
  }
}
