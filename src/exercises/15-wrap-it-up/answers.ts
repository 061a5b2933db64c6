import type { SampleAnswers } from 'falling-classes/checks';

export default {
  wrong: [
    {
      name: 'writes a class for each mix',
      edits: [
        [
          /\/\*\* Tries a refused[^]*const \{ inner \} = this;/,
          `import { T } from 'falling-classes';
export class Kicking extends Wrapper {}
export class KickingT extends T {
  override checkAndRotate(turn?: Turn): boolean {
    const inner = {
      checkAndRotate: (way?: Turn) => super.checkAndRotate(way),
      checkAndMoveToLeft: () => this.checkAndMoveToLeft(),
      checkAndMoveToRight: () => this.checkAndMoveToRight(),
    };`,
        ],
      ],
      says: 'went wrong beside the wall',
    },
    {
      name: 'makes Counting a subclass of Kicking',
      edits: [
        ['Counting extends Wrapper', 'Counting extends Kicking'],
        ['note(this.inner.checkAndRotate', 'note(super.checkAndRotate'],
      ],
      says: "Counting.checkAndRotate('clockwise') moved a piece that should stay",
    },
    {
      name: 'does not step back from a failed kick',
      edits: [['      inner.checkAndMoveToRight();\n', '']],
      says: 'went wrong beside the wall',
    },
    {
      name: 'counts refusals',
      edits: [['if (happened) this.count', 'this.count']],
      says: 'returned false, and left count at 1, not 0',
    },
  ],
  right: [
    {
      name: 'loops over the two sides, and calls through super',
      edits: [
        [
          /const \{ inner \} = this;[^]*return false;/,
          `if (super.checkAndRotate(turn)) return true;
    const left = () => super.checkAndMoveToLeft();
    const right = () => super.checkAndMoveToRight();
    for (const [out, back] of [[right, left], [left, right]]) {
      if (!out()) continue;
      if (super.checkAndRotate(turn)) return true;
      back();
    }
    return false;`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
