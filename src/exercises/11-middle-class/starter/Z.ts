import { Board, Shift, Tetrimino, Turn } from 'falling-classes';
import { TwoWay } from './TwoWay';

// TODO: extend TwoWay, and keep only what is special to Z.
export class Z extends Tetrimino {
  constructor(board: Board) {
    super(board, 'Z', [3, 0], [4, 0], [4, 1], [5, 1]);
  }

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
    const up: Shift[] = [
      [1, 0],
      [0, 1],
      [-1, 0],
      [-2, 1],
    ];
    if (this.direction === 'left') return this.turnIfClear('up', ...up);
    // map makes a new list, with each shift turned round.
    const back = up.map(([right, down]): Shift => [-right, -down]);
    return this.turnIfClear('left', ...back);
  }
}
