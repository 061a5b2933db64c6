import type { Edit, SampleAnswers } from 'falling-classes/checks';

const addCoin = `override addCoin(): void {
    super.addCoin();
    this.score += 100;
  }`;
const addCoins = `override addCoins(count: number): void {
    super.addCoins(count);
    this.score += 100 * count;
  }`;

/** PrizeGame, with these members in place of the solution's. */
function members(...texts: string[]): Edit {
  const all = /private coinsPaid[^]*this\.coins\(\);\n {2}\}/;
  return [all, texts.join('\n\n  ')];
}

export default {
  wrong: [
    {
      name: 'deletes the override of addCoins',
      edits: [members(addCoin)],
      says: "With last week's CoinGame, addCoins(3) paid 0 points, not 300",
    },
    {
      name: 'deletes the override of addCoin',
      edits: [members(addCoins)],
      says: 'In a new game, addCoin() paid 0 points, not 100',
    },
    {
      name: 'never clears its flag',
      edits: [
        members(
          'private isBusy = false;',
          addCoin.replace('this.score', 'if (!this.isBusy) this.score'),
          addCoins.replace('super.', 'this.isBusy = true;\n    super.'),
        ),
      ],
      says: 'After addCoin() and addCoins(3), addCoin() paid 0 points',
    },
    {
      name: 'pays half in each',
      edits: [
        members(addCoin.replace('100', '50'), addCoins.replace('100', '50')),
      ],
      says: "With last week's CoinGame, addCoins(3) paid 150 points",
    },
    {
      name: 'forgets what it has paid for',
      edits: [['    this.coinsPaid = this.coins();\n', '']],
      says: "With today's CoinGame, addCoins(3) paid 900 points",
    },
    {
      name: 'sets the score, and loses the other points',
      edits: [
        [/this\.score \+= 100 \* \(.*/, 'this.score = 100 * this.coins();'],
      ],
      says: 'left score at',
    },
    {
      name: 'never calls the parent',
      edits: [members(addCoin, addCoins.replace('super.addCoins(count);', ''))],
      says: 'left coins() giving 0, not 3',
    },
    {
      name: "puts the parent's method back",
      edits: [
        members(addCoin, addCoins),
        [/for \(let added.*/, 'this.total += count;'],
      ],
      says: 'CoinGame.ts has been changed',
    },
  ],
  right: [
    {
      name: 'adds the coins one at a time itself',
      edits: [
        members(
          addCoin,
          `override addCoins(count: number): void {
    for (let i = 0; i < count; i++) {
      this.addCoin();
    }
  }`,
        ),
      ],
    },
    {
      name: 'works from the score before the call',
      edits: [
        members(
          addCoin,
          `override addCoins(count: number): void {
    const before = this.score;
    super.addCoins(count);
    this.score = before + 100 * count;
  }`,
        ),
      ],
    },
    {
      name: 'notes when it is inside addCoins',
      edits: [
        members(
          'isInside = false;',
          addCoin.replace('this.score', 'if (!this.isInside) this.score'),
          addCoins.replace(
            'super.addCoins(count);',
            `this.isInside = true;
    super.addCoins(count);
    this.isInside = false;`,
          ),
        ),
      ],
    },
  ],
} satisfies SampleAnswers;
