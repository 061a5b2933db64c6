import type { SampleAnswers } from 'falling-classes/checks';

const cells = '[3, 0], [4, 1], [5, 0], [6, 1]';

export default {
  wrong: [
    {
      name: 'moves the squares after a dummy super call',
      edits: [
        [
          `${cells});`,
          `[0, 0], [0, 0], [0, 0], [0, 0]);
    this.s1.moveBy(3, 0);
    this.s2.moveBy(4, 1);
    this.s3.moveBy(5, 0);
    this.s4.moveBy(6, 1);`,
        ],
      ],
      says: 'super(...) is told to put s1 at [0, 0]',
    },
    {
      name: 'gives the row before the column',
      edits: [[cells, '[0, 3], [1, 4], [0, 5], [1, 6]']],
      says: 'A cell is [column, row]',
    },
    {
      name: 'passes on only the board',
      edits: [[`, 'W', ${cells}`, '']],
      says: 'is given 1 of the 6 arguments',
    },
    {
      name: 'makes a board of its own',
      edits: [['super(board', 'super(new Board()']],
      says: 'is not given the board that Zigzag was given',
    },
    {
      name: 'sets the kind itself',
      edits: [[/super\(board,.*;/, "super();\n    this.kind = 'W';"]],
      says: 'only the constructor of the class that declares it may set it',
    },
    {
      name: 'has changed a given method',
      edits: [
        ['return this.moveToLeftIfClear(...this.squares);', 'return false;'],
      ],
      says: 'Zigzag.checkAndMoveToLeft() did not move the piece',
    },
  ],
  right: [
    {
      name: 'works the cells out before the call',
      edits: [
        ['super(board', 'const x = 3;\n    super(board'],
        [cells, '[x, 0], [x + 1, 1], [x + 2, 0], [x + 3, 1]'],
      ],
    },
    {
      name: 'passes cells declared as const',
      edits: [
        ['super(board', 'const first = [3, 0] as const;\n    super(board'],
        [cells, 'first, [4, 1], [5, 0], [6, 1]'],
      ],
    },
  ],
} satisfies SampleAnswers;
