import type { SampleAnswers } from 'falling-classes/checks';

export default {
  wrong: [
    {
      name: "pastes in a method of the parent's",
      edits: [
        [
          'extends L {',
          `extends L {
  override checkAndMoveDown(): boolean {
    return this.moveDownIfClear(this.s2, this.s3, this.s4);
  }`,
        ],
      ],
      says: 'StiffL has a checkAndMoveDown() of its own',
    },
    {
      name: 'says that it turned',
      edits: [['return false', 'return true']],
      says: 'returned true, not false',
    },
    {
      name: 'leaves out the word override',
      edits: [['override checkAndRotate', 'checkAndRotate']],
      says: '+ override checkAndRotate()',
    },
    {
      name: 'lets the parent turn, and returns false',
      edits: [['return false', 'super.checkAndRotate();\n    return false']],
      says: 'StiffL.checkAndRotate() turned the piece',
    },
    {
      name: 'extends L, and overrides nothing',
      edits: [[/ {2}override[^}]*}\n/, '']],
      says: 'StiffL.checkAndRotate() turned the piece',
    },
    {
      name: 'appears in another place',
      edits: [['extends L {', 'extends L {\n  shift = this.moveDown();']],
      says: 'has its squares in the wrong cells',
    },
  ],
  right: [
    {
      name: 'spells out the constructor and the parameter',
      edits: [
        ['{ L }', '{ Board, L, Turn }'],
        [
          'override checkAndRotate()',
          `constructor(board: Board) {
    super(board);
  }
  override checkAndRotate(_turn?: Turn)`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
