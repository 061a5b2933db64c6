import type { SampleAnswers } from 'falling-classes/checks';

const label = 'this.label = `${points} points`;';

export default {
  wrong: [
    {
      name: 'puts a constant in the base class',
      edits: [[label, "this.label = '20 points';"]],
      says: "new Gold(board, 1).label is '20 points', not '50 points'",
    },
    {
      name: 'forgets the level',
      edits: [['50 * level', '50']],
      says: "new Gold(board, 3).label is '50 points'",
    },
    {
      name: 'writes the label again in each subclass',
      edits: [
        ['readonly label', 'label'],
        [label, "this.label = '';"],
        ['super(board, 20);', "super(board, 0); this.label = '20 points';"],
        [
          'super(board, 50 * level);',
          'super(board, 0); this.label = `${50 * level} points`;',
        ],
      ],
      says: 'Silver writes its own label',
    },
    {
      name: 'has each subclass ask for its label',
      edits: [
        ['readonly label: string;', "label = '';"],
        [label, '}\n  protected write(points: number): void {\n    ' + label],
        ['super(board, 20);', 'super(board, 0); this.write(20);'],
        [
          'super(board, 50 * level);',
          'super(board, 0); this.write(50 * level);',
        ],
      ],
      says: 'or has to ask for it to be written',
    },
    {
      name: 'asks later, with a method',
      edits: [
        ['readonly label: string;', 'label: () => string;'],
        [label, 'this.label = () => `${points} points`;'],
      ],
      says: 'label is a method, but its callers read it with no ()',
    },
    {
      name: 'lets the base class know its subclasses',
      edits: [
        [
          label,
          'this.label = `${this instanceof Gold ? 50 * points : 20} points`;',
        ],
        ['super(board, 50 * level)', 'super(board, level)'],
      ],
      says: 'Prize asks which subclass it is',
    },
  ],
  right: [
    {
      name: 'asks later, with a getter',
      edits: [
        [
          /readonly label[^]*50 \* level\);/,
          `protected abstract worth(): number;
  get label(): string {
    return this.worth() + ' points';
  }
}
export class Silver extends Prize {
  private readonly points = 20;
  protected override worth(): number {
    return this.points;
  }
}
export class Gold extends Prize {
  constructor(board: Board, private readonly level: number) {
    super(board);
  }
  protected override worth(): number {
    return 50 * this.level;`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
