import type { SampleAnswers } from '../../checker/sandbox/Work';

const wholeClass = /export class MyPiece[^]*\n}\n/;
const turn = 'return this.turnAroundIfClear(this.s2, way);';

export default {
  wrong: [
    {
      name: 'an I under another name',
      edits: [['[5, 1], [6, 1]', '[5, 0], [6, 0]']],
      says: "has the shape of the game's own I",
    },
    {
      name: 'a T, wrapped in a subclass',
      edits: [
        ['Tetrimino, Turn }', 'T }'],
        [wholeClass, 'export class MyPiece extends T {}\n'],
      ],
      says: 'MyPiece extends T',
    },
    {
      name: 'never turns',
      edits: [[turn, 'return false;']],
      says: 'MyPiece never turns',
    },
    {
      name: 'forgets the square that touches at a corner',
      edits: [['moveToLeftIfClear(s1, s3)', 'moveToLeftIfClear(s1)']],
      says: 'moved into a fixed square (direction: left)',
    },
  ],
  right: [
    {
      name: 'another shape and name, with four directions',
      edits: [
        [
          wholeClass,
          `export class Fork extends Tetrimino {
  constructor(board: Board) {
    super(board, 'Y', [3, 1], [4, 1], [5, 0], [5, 2]);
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
  override checkAndRotate(turn: Turn = 'clockwise'): boolean {
    return this.turnAroundIfClear(this.s2, turn);
  }
}
`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
