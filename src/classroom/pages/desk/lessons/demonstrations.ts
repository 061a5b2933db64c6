/** One key press in the inspector, and the line of it that answers a question. */
export interface Demonstration {
  title: string;
  question: string;
  /** The game's address for the position, with the key waiting. */
  address: string;
  /** The step of the call at which `line` is chosen. */
  step: number;
  line: string;
  answer: string;
}

export const demonstrations = {
  A: {
    title: 'T in open space',
    question: 'T.ts has no code that moves a square. Whose does?',
    address: '?piece=T&at=3,8&key=left',
    step: 8,
    line: 'Tetrimino.moveToLeft() inherited',
    answer:
      'Tetrimino’s. The search starts at T, finds nothing, and goes up. Expect votes for Game, and for a second, hidden object.',
  },
  B: {
    title: 'T beside the stack',
    question: 'To move left, which squares must it ask? Which will object?',
    address: '?piece=T&at=3,18&rows=000x000000&key=left',
    step: 6,
    line: 'Square.fixedSquareOnLeft() on s4 → true',
    answer:
      's1 and s4 lead, and s4 objects. Expect some to name only s1, the leftmost.',
  },
  C: {
    title: 'Upright I',
    question: 'Game makes the same call as for the T. What runs now?',
    address: '?piece=I&direction=up&at=4,8&key=left',
    step: 3,
    line: 'Tetrimino.moveToLeftIfClear(s1, s2, s3, s4)',
    answer:
      'I’s own checkAndMoveToLeft, which hands all four squares to the same helper. Expect someone to look for an if in Game: there is none.',
  },
  D: {
    title: 'I against the wall',
    question:
      'It turns, and three of its new cells are free. How many squares move?',
    address: '?piece=I&direction=up&at=0,8&key=clockwise',
    step: 2,
    line: "I.checkAndRotate('clockwise') → false",
    answer:
      'None. The helper looks before it moves any. Expect “three”, and ask what the piece would look like then.',
  },
  E: {
    title: 'Kicking I against the wall',
    question: 'Its parent refuses this turn. Why does it happen?',
    address: '?piece=modern-I&direction=up&at=0,8&key=clockwise',
    step: 3,
    line: "MatrixTetrimino.checkAndRotate('clockwise') → false super",
    answer:
      'The override asks its parent first, and then tries other places. Press Finish to see where it lands. Expect some to think that an override wipes the parent’s method out.',
  },
  F: {
    title: 'Modern game',
    question: 'Both Game and ModernGame have moveLeft. Which runs?',
    address: '?mode=modern&piece=modern-T&at=4,8&key=left',
    step: 15,
    line: 'Game.moveLeft() → true super',
    answer:
      'Both: ModernGame’s first, and Game’s only because it is asked for with super. Expect “the parent’s first”, by analogy with constructors.',
  },
  G: {
    title: 'Matrix T',
    question:
      'This T is a picture, with no class of its own. What is gained, and what lost?',
    address: '?piece=matrix-T&at=3,18&rows=000x000000&key=left',
    step: 3,
    line: 'MatrixTetrimino.placeIfClear(',
    answer:
      'One test serves every shape, and no leading square can be forgotten. But a piece with a rule of its own needs a subclass after all.',
  },
} satisfies Record<string, Demonstration>;

export type Letter = keyof typeof demonstrations;
