import { Board, Shift } from 'falling-classes';
import { TwoWay } from './TwoWay';

export class S extends TwoWay {
  constructor(board: Board) {
    super(board, 'S', [3, 1], [4, 1], [4, 0], [5, 0]);
  }

  protected override shiftsToStandUp(): Shift[] {
    return [
      [1, -1],
      [0, 0],
      [1, 1],
      [0, 2],
    ];
  }
}
