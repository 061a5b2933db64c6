import type { SampleAnswers } from 'falling-classes/checks';

const call = 'if (super.checkAndRotate(turn))';

export default {
  wrong: [
    {
      name: "pastes in the parent's body",
      edits: [
        [
          call,
          `const way = this.direction === 'left' ? 'clockwise' : 'anticlockwise';
      if (this.turnAroundIfClear(this.s2, way))`,
        ],
      ],
      says: 'Given a parent that never turns, KickingI still turned',
    },
    {
      name: 'calls itself',
      edits: [[call, 'if (this.checkAndRotate(turn))']],
      says: 'Does a method call itself without end?',
    },
    {
      name: 'does not slide back',
      edits: [['this.slide(-kick);', '']],
      says: 'KickingI.checkAndRotate() ended up wrong',
    },
    {
      name: 'does not hand the turn on',
      edits: [[call, 'if (super.checkAndRotate())']],
      says: 'did not tell its parent',
    },
    {
      name: 'tries the kicks as 0, -1, 1, -2',
      edits: [['of kicks', 'of [0, -1, 1, -2]']],
      says: 'moved to the wrong place (direction: left)',
    },
  ],
  right: [
    {
      name: 'uses some() for the loop',
      edits: [
        [
          /for \(const kick[^]*return false;/,
          `return kicks.some((kick) => {
      this.slide(kick);
      const turned = super.checkAndRotate(turn);
      if (!turned) this.slide(-kick);
      return turned;
    });`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
