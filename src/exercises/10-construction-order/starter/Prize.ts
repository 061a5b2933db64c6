import { Board, O } from 'falling-classes';

export abstract class Prize extends O {
  readonly label: string;

  constructor(board: Board) {
    super(board);
    // TODO: why does this say "undefined points"?
    // Between backticks, ${…} puts a value into the text.
    this.label = `${this.worth()} points`;
  }

  protected abstract worth(): number;
}

export class Silver extends Prize {
  private readonly points = 20;

  protected override worth(): number {
    return this.points;
  }
}

export class Gold extends Prize {
  private readonly points: number;

  constructor(board: Board, level: number) {
    super(board);
    this.points = 50 * level;
  }

  protected override worth(): number {
    return this.points;
  }
}

console.log('Silver:', new Silver(new Board()).label);

// WHY: Why is it risky for a constructor to call a method that a subclass
// can override?
// ANSWER:
