import type { Edit, SampleAnswers } from 'falling-classes/checks';

/** The turn without the helper, with these lines doing the moving. */
function byHand(lines: string): Edit {
  return [
    /if \(this.direction[^]*\[3, 0\]\);/,
    `const sign = this.direction === 'left' ? 1 : -1;
    const far = (index: number) => sign * (3 - 2 * index);
    ${lines}
    this.direction = sign === 1 ? 'right' : 'left';
    return true;`,
  ];
}

const move = 'this.squares.forEach((s, index) => s.moveBy(far(index), 0));';

export default {
  wrong: [
    {
      name: 'refuses with the squares already moved',
      edits: [
        byHand(`${move}
    if (!this.squares.every((s) => s.canMoveBy(0, 0))) return false;`),
      ],
      says: "Slash.checkAndRotate('clockwise') moved into a fixed square",
    },
    {
      name: 'never looks',
      edits: [byHand(move)],
      says: 'moved into a fixed square',
    },
    {
      name: 'keeps the old direction',
      edits: [["turnIfClear('right'", "turnIfClear('left'"]],
      says: "moved the squares, but the direction is 'left'",
    },
    {
      name: 'gives too few shifts',
      edits: [[', [-1, 0], [-3, 0])', ')']],
      says: 'A turn needs four shifts',
    },
    {
      name: 'has no way back',
      edits: [[/return this.turnIfClear\('left'.*/, 'return false;']],
      says: 'did not flip the piece in open space (direction: right)',
    },
    {
      name: 'flips top to bottom',
      edits: [
        [
          '[3, 0], [1, 0], [-1, 0], [-3, 0]',
          '[0, 3], [0, 1], [0, -1], [0, -3]',
        ],
      ],
      says: 'the right shape, but with the squares in the wrong order',
    },
  ],
  right: [
    {
      name: 'looks first and then moves, without the helper',
      edits: [
        byHand(`if (!this.squares.every((s, i) => s.canMoveBy(far(i), 0))) {
      return false;
    }
    ${move}`),
      ],
    },
  ],
} satisfies SampleAnswers;
