import { Board, Shift } from 'falling-classes';
import { TwoWay } from './TwoWay';

export class Z extends TwoWay {
  constructor(board: Board) {
    super(board, 'Z', [3, 0], [4, 0], [4, 1], [5, 1]);
  }

  protected override shiftsToStandUp(): Shift[] {
    return [
      [1, 0],
      [0, 1],
      [-1, 0],
      [-2, 1],
    ];
  }
}
