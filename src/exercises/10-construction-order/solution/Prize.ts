import { Board, O } from 'falling-classes';

export abstract class Prize extends O {
  readonly label: string;

  constructor(board: Board, points: number) {
    super(board);
    // Between backticks, ${…} puts a value into the text.
    this.label = `${points} points`;
  }
}

export class Silver extends Prize {
  constructor(board: Board) {
    super(board, 20);
  }
}

export class Gold extends Prize {
  constructor(board: Board, level: number) {
    super(board, 50 * level);
  }
}

console.log('Silver:', new Silver(new Board()).label);

// WHY: Why is it risky for a constructor to call a method that a subclass
// can override?
// ANSWER: The override runs before the subclass's fields are set, so it sees
// an object that is only half built.
