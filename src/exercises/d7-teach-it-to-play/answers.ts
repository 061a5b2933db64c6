import type { SampleAnswers } from 'falling-classes/checks';

const rating = /return 3 \* well.*/;

export default {
  wrong: [
    {
      name: 'weighs all four measures the same',
      edits: [
        [rating, 'return well.lines - well.height - well.holes - well.bumps;'],
      ],
      says: 'will make a hole to save four bumps',
    },
    {
      name: 'makes a hole cost only two bumps',
      edits: [['8 * well.holes', '2 * well.holes']],
      says: 'Lines in the five games: ',
    },
    {
      name: 'adds the holes',
      edits: [['- 8 * well.holes', '+ 8 * well.holes']],
      says: 'One more hole does not lower your rating',
    },
    {
      name: 'divides with //, as in Python',
      edits: [[rating, 'return well.lines - well.bumps // 2 - 4 * well.holes']],
      says: '// begins a comment',
    },
    {
      name: 'looks only at the height',
      edits: [[rating, 'return -well.height;']],
      says: 'One more hole does not lower your rating',
    },
    {
      name: 'rates as the Rookie does',
      edits: [[rating, 'return 100 * well.lines;']],
      says: 'depends on none of height, holes and bumps',
    },
    {
      name: 'rates by luck',
      edits: [[rating, 'return Math.random();']],
      says: 'gives the same well different ratings',
    },
    {
      name: 'divides by the holes',
      edits: [[rating, 'return well.lines / well.holes;']],
      says: 'returned NaN, which is not a number',
    },
    {
      name: 'does not extend Player',
      edits: [
        [/MyPlayer extends Player \{\s*override/, 'MyPlayer {'],
        ['new MyPlayer()', 'new Rookie()'],
      ],
      says: 'MyPlayer is not a subclass of Player',
    },
    {
      name: 'is tuned while the Rookie is on show',
      edits: [
        ['8 * well.holes', 'well.holes'],
        ['new MyPlayer()', 'new Rookie()'],
      ],
      says: 'Try it does not show your player yet',
    },
    {
      name: 'gives itself the lines',
      edits: [
        [
          rating,
          `return well.lines;
  }

  override choose(game: Game) {
    game.lines += 4;
    return super.choose(game);`,
        ],
      ],
      says: 'MyPlayer cleared 0 lines',
    },
  ],
  right: [
    {
      name: 'needs only holes and bumps',
      edits: [[rating, 'return -5 * well.holes - well.bumps;']],
    },
    {
      name: 'adds up points step by step',
      edits: [
        [
          rating,
          `let points = 1000;
    if (well.lines > 0) points += 100;
    if (well.height > 10) points -= 50;
    points -= well.holes * 50;
    points -= well.bumps * 5;
    return points;`,
        ],
      ],
    },
    {
      name: 'builds on the Rookie, with fractions',
      edits: [
        ['MyPlayer extends Player', 'MyPlayer extends Rookie'],
        [
          rating,
          `const { height, holes, bumps } = well;
    return super.rate(well) / 2 - holes - 0.2 * (height + bumps);`,
        ],
      ],
    },
  ],
} satisfies SampleAnswers;
