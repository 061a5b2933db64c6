import type { SampleAnswers } from 'falling-classes/checks';

const method = /protected override scoreLines[^]*\n {2}\}/;

export default {
  wrong: [
    {
      name: 'never starts the count again',
      edits: [['      this.misses = 0;\n', '']],
      says: 'Piece 5 missed at level 1, and scored -40, not -10',
    },
    {
      name: 'counts the miss after charging for it',
      edits: [['10 * this.misses', '10 * (this.misses - 1)']],
      says: 'Piece 1 missed at level 1, and scored 0, not -10',
    },
    {
      name: 'forgets super',
      edits: [['super.scoreLines(cleared);', '']],
      says: 'Piece 4 cleared a line at level 1, and scored 0, not 100',
    },
    {
      name: 'calls itself in place of super',
      edits: [['super.scoreLines', 'this.scoreLines']],
      says: 'Does a method call itself',
    },
    {
      name: 'multiplies the penalty by the level',
      edits: [['10 * this.misses', '10 * this.misses * this.level']],
      says: 'Piece 1 missed at level 3, and scored -30, not -10',
    },
    {
      name: 'has a constructor that drops the options',
      edits: [
        [
          'private misses = 0;',
          'private misses = 0;\n  constructor() { super(); }',
        ],
      ],
      says: 'Does your constructor pass its options to super?',
    },
    {
      name: 'stops the score at zero',
      edits: [
        [
          'this.score -= 10 * this.misses',
          'this.score = Math.max(0, this.score - 10 * this.misses)',
        ],
      ],
      says: 'left score at 0',
    },
    {
      name: 'keeps one count for all games',
      edits: [
        ['private misses = 0;', ''],
        ['/** The usual', 'let misses = 0;\n/** The usual'],
        ['this.misses += 1', 'misses += 1'],
        ['10 * this.misses', '10 * misses'],
        ['this.misses = 0', 'misses = 0'],
      ],
      says: 'a variable outside the class',
    },
    {
      name: 'copies the table of points',
      edits: [
        [
          'super.scoreLines(cleared);',
          'this.score += [0, 100, 300, 500, 800][cleared] * this.level;',
        ],
      ],
      says: 'works out the points for lines itself',
    },
    {
      name: 'copies lock',
      edits: [
        [
          method,
          `protected override lock(): void {
    const cleared = this.board.clearLines();
    this.scoreLines(cleared);
    this.misses = cleared === 0 ? this.misses + 1 : 0;
    this.score -= 10 * this.misses;
    this.lines += cleared;
    this.bringIn(this.takeNext());
  }`,
        ],
      ],
      says: 'as a copy of lock() would',
    },
    {
      name: 'overrides hardDrop',
      edits: [
        [
          method,
          `override hardDrop(): void {
    const before = this.lines;
    super.hardDrop();
    this.misses = this.lines === before ? this.misses + 1 : 0;
    this.score -= 10 * this.misses;
  }`,
        ],
      ],
      says: 'overrides hardDrop(), which is not one of the steps',
    },
  ],
  right: [
    {
      name: 'calls super first, and keeps the next penalty in a public field',
      edits: [
        ['private misses = 0;', 'penalty: number = 10;'],
        [
          method,
          `override scoreLines(lines: number) {
    super.scoreLines(lines);
    if (lines > 0) {
      this.penalty = 10;
      return;
    }
    this.score = this.score - this.penalty;
    this.penalty = this.penalty + 10;
  }`,
        ],
      ],
    },
    {
      name: 'sets the field in a constructor',
      edits: [
        ['{ Game }', '{ Game, GameOptions }'],
        [
          'private misses = 0;',
          `private misses: number;

  constructor(options?: GameOptions) {
    super(options);
    this.misses = 0;
  }`,
        ],
      ],
    },
    {
      name: 'adds to lock, through super',
      edits: [
        [
          method,
          `protected override lock(): void {
    const before = this.lines;
    super.lock();
    this.misses = this.lines === before ? this.misses + 1 : 0;
    this.score -= 10 * this.misses;
  }`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
