import type { SampleAnswers } from 'falling-classes/checks';

const ask = 'const up = this.shiftsToStandUp();';

export default {
  wrong: [
    {
      name: 'lets the middle class know both its subclasses',
      edits: [
        [
          ask,
          `const up: Shift[] = this.kind === 'S'
      ? [[1, -1], [0, 0], [1, 1], [0, 2]]
      : [[1, 0], [0, 1], [-1, 0], [-2, 1]];`,
        ],
      ],
      says: 'Stair is not as pictured after 1 clockwise turn',
    },
    {
      name: 'leaves a copy behind in Z',
      edits: [
        [
          'class Z extends TwoWay {',
          `class Z extends TwoWay {
  override checkAndMoveDown(): boolean {
    return this.moveDownIfClear(...this.squares);
  }`,
        ],
      ],
      says: 'Z still has a checkAndMoveDown() of its own',
    },
    {
      name: 'fills the gap with an empty default',
      edits: [
        [
          'abstract shiftsToStandUp(): Shift[];',
          'shiftsToStandUp(): Shift[] { return []; }',
        ],
      ],
      says: 'A subclass of TwoWay with no shiftsToStandUp() compiles',
    },
    {
      name: 'lies down by the shifts that stood it up',
      edits: [['[-right, -down]', '[right, down]']],
      says: 'S does not lie down as it lay before',
    },
    {
      name: 'asks for the shifts before the subclass is built',
      edits: [
        [ask, 'const { up } = this;'],
        [
          'extends Tetrimino {',
          'extends Tetrimino {\n  private readonly up = this.shiftsToStandUp();',
        ],
      ],
      says: 'while the piece is still being built',
    },
  ],
  right: [
    {
      name: 'turns both ways with one call',
      edits: [
        [
          /const up = this[^]*\.\.\.back\);/,
          `const sign = this.direction === 'left' ? 1 : -1;
    return this.turnIfClear(
      sign === 1 ? 'up' : 'left',
      ...this.shiftsToStandUp().map(([x, y]): Shift => [sign * x, sign * y]),
    );`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
