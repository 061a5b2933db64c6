import type { SampleAnswers } from 'falling-classes/checks';

const loop =
  'for (const treasure of treasures) total += treasure.points(level);';

export default {
  wrong: [
    {
      name: 'switches on kind',
      edits: [
        [
          loop,
          `for (const { kind, direction } of treasures) {
    switch (kind) {
      case 'C': total += 10 * level; break;
      case 'G': total += 50; break;
      case 'K': total += direction === 'right' ? 200 : 100;
    }
  }`,
        ],
      ],
      says: 'is worth 1004, but totalPoints counted 0',
    },
    {
      name: 'gives the base class a default of nothing',
      edits: [
        [
          'abstract points(level: number): number;',
          'points(level: number): number { return 0; }',
        ],
      ],
      says: 'A subclass of Treasure with no points() compiles',
    },
    {
      name: "loses the Crown's direction",
      edits: [["this.direction === 'right' ? 200 : 100", '100']],
      says: 'Crown.points(2) returned 100, not 200',
    },
    {
      name: 'makes the treasures supply a method of another name',
      edits: [
        [
          /abstract points[^]*?(?=export function)/,
          `abstract worth(level: number): number;
  points(level: number): number { return this.worth(level); }
}
export class Coin extends Treasure { worth = (level: number) => 10 * level; }
export class Gem extends Treasure { worth = () => 50; }
export class Crown extends Treasure {
  worth = () => (this.direction === 'right' ? 200 : 100);
}
`,
        ],
      ],
      says: 'Each treasure needs a points() of its own',
    },
    {
      name: 'makes a Crown worth 200 when it points down too',
      edits: [
        [
          "this.direction === 'right'",
          "['right', 'down'].includes(this.direction)",
        ],
      ],
      says: 'returned 200, not 100 (the piece points down)',
    },
  ],
  right: [
    {
      name: 'adds up with reduce',
      edits: [
        [
          /let total[^]*return total;/,
          'return treasures.reduce((sum, each) => sum + each.points(level), 0);',
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
