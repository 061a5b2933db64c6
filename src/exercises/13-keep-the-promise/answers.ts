import type { SampleAnswers } from 'falling-classes/checks';

export default {
  wrong: [
    {
      name: 'catches in the caller',
      edits: [
        ['return false;', "throw new Error('A Brick cannot turn.');"],
        [
          "piece.checkAndRotate('anticlockwise')",
          `{
    try {
      return piece.checkAndRotate('anticlockwise');
    } catch {
      return false;
    }
  }`,
        ],
      ],
      says: "Brick.checkAndRotate('clockwise') threw Error",
    },
    {
      name: 'widens the type and nothing else',
      edits: [["turn === 'clockwise' ? 90 : -90", '90']],
      says: 'a Dial has 90 degrees, not -90',
    },
    {
      name: 'fixes the sum, but keeps the narrow type',
      edits: [['turn: Turn =', "turn: 'clockwise' ="]],
      says: "parameter allows less than Tetrimino's does",
    },
    {
      name: 'adds 270 for an anticlockwise turn',
      edits: [['90 : -90', '90 : 270']],
      says: 'a Dial has 450 degrees, not 90',
    },
    {
      name: 'lets the Brick turn',
      edits: [['return false;', 'return super.checkAndRotate();']],
      says: 'Brick.checkAndRotate() turned the piece',
    },
    {
      name: 'counts a turn that was refused',
      edits: [['if (turned) ', '']],
      says: 'A Dial counted a turn that was refused',
    },
  ],
  right: [
    {
      name: 'has an optional parameter, and counts from 0 to 270',
      edits: [
        ["turn: Turn = 'clockwise'", 'turn?: Turn'],
        [
          "this.degrees += turn === 'clockwise' ? 90 : -90",
          "this.degrees = (this.degrees + (turn === 'anticlockwise' ? 270 : 90)) % 360",
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
