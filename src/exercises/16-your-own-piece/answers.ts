import type { SampleAnswers } from 'falling-classes/checks';

const wholeClass = /export class MyPiece[^]*\n}\n/;
const turn = 'return this.turnAroundIfClear(this.s2, way);';
const fork = '[3, 1], [4, 1], [5, 0], [5, 2]';

/** A whole class with four directions. */
function turning(name: string, cells: string, way = 'turn'): string {
  return `export class ${name} extends Tetrimino {
  constructor(board: Board) {
    super(board, 'Y', ${cells});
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
    return this.turnAroundIfClear(this.s2, ${way});
  }
}
`;
}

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
    {
      name: 'a working copy of T',
      edits: [[wholeClass, turning('Tee', '[3, 0], [4, 0], [5, 0], [4, 1]')]],
      says: "has the shape of the game's own T",
    },
    {
      name: 'the Kite under a new name',
      edits: [[wholeClass, turning('Bird', '[3, 1], [4, 1], [4, 2], [5, 0]')]],
      says: "has the shape of exercise 5's Kite",
    },
    {
      name: 'appears in row 15',
      edits: [
        [
          '[3, 0], [4, 0], [5, 1], [6, 1]',
          '[3, 15], [4, 15], [5, 16], [6, 16]',
        ],
      ],
      says: 'appears in row 15',
    },
    {
      name: 'ignores which way it is asked to turn',
      edits: [[wholeClass, turning('Fork', fork, "'clockwise'")]],
      says: 'does not undo a clockwise turn',
    },
  ],
  right: [
    {
      name: 'another shape and name, with four directions',
      edits: [[wholeClass, turning('Fork', fork)]],
    },
    {
      name: 'also exports a subclass of it',
      edits: [['// WHY', 'export class Twin extends MyPiece {}\n\n// WHY']],
    },
  ],
} satisfies SampleAnswers;
