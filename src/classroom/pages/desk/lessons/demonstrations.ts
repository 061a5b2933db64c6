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
  /** Classes that the game is given. The class reads them before it votes. */
  code?: string;
  /** Classes from earlier demonstrations, which `code` uses. */
  earlierCode?: string[];
}

const generousGame = `export class GenerousGame extends Game {
  protected override scoreLines(cleared: number): void {
    this.score += 5000 * cleared;
  }
}`;

const onlyT = `export class OnlyT implements Randomizer {
  next(): PieceClass {
    return T;
  }
}`;

const oneLineToClear = 'piece=I&at=3,19&rows=xxx0000xxx&key=drop';

export const demonstrations = {
  inherited: {
    title: 'T in open space',
    question: 'T.ts has no code that moves a square. Whose does?',
    address: '?piece=T&at=3,8&key=left',
    step: 8,
    line: 'Tetrimino.moveToLeft() inherited',
    answer:
      'Tetrimino’s. The search starts at T, finds nothing, and goes up. Expect votes for Game, and for a second, hidden object.',
  },
  leadingSquares: {
    title: 'T beside the stack',
    question: 'To move left, which squares must it ask? Which will object?',
    address: '?piece=T&at=3,18&rows=000x000000&key=left',
    step: 6,
    line: 'Square.fixedSquareOnLeft() on s4 → true',
    answer:
      's1 and s4 lead, and s4 objects. Expect some to name only s1, the leftmost.',
  },
  sameCall: {
    title: 'Upright I',
    question: 'Game makes the same call as for the T. What runs now?',
    address: '?piece=I&direction=up&at=4,8&key=left',
    step: 3,
    line: 'Tetrimino.moveToLeftIfClear(s1, s2, s3, s4)',
    answer:
      'I’s own checkAndMoveToLeft, which hands all four squares to the same helper. Expect someone to look for an if in Game: there is none.',
  },
  allOrNothing: {
    title: 'I against the wall',
    question:
      'It turns, and three of its new cells are free. How many squares move?',
    address: '?piece=I&direction=up&at=0,8&key=clockwise',
    step: 2,
    line: "I.checkAndRotate('clockwise') → false",
    answer:
      'None. The helper looks before it moves any. Expect “three”, and ask what the piece would look like then.',
  },
  kick: {
    title: 'Kicking I against the wall',
    question: 'Its parent refuses this turn. Why does it happen?',
    address: '?piece=modern-I&direction=up&at=0,8&key=clockwise',
    step: 3,
    line: "MatrixTetrimino.checkAndRotate('clockwise') → false super",
    answer:
      'The override asks its parent first, and then tries other places. Press Finish to see where it lands. Expect some to think that an override wipes the parent’s method out.',
  },
  modernGame: {
    title: 'Modern game',
    question: 'Both Game and ModernGame have moveLeft. Which runs?',
    address: '?mode=modern&piece=modern-T&at=4,8&key=left',
    step: 15,
    line: 'Game.moveLeft() → true super',
    answer:
      'Both: ModernGame’s first, and Game’s only because it is asked for with super. Expect “the parent’s first”, by analogy with constructors.',
  },
  matrix: {
    title: 'Matrix T',
    question:
      'This T is a picture, with no class of its own. What is gained, and what lost?',
    address: '?piece=matrix-T&at=3,18&rows=000x000000&key=left',
    step: 3,
    line: 'MatrixTetrimino.placeIfClear(',
    answer:
      'One test serves every shape, and no leading square can be forgotten. But a piece with a rule of its own needs a subclass after all.',
  },
  templateMethod: {
    title: 'A generous game',
    question: 'Nothing in this class calls scoreLines. Will it ever run?',
    code: generousGame,
    address: `?${oneLineToClear}`,
    step: 23,
    line: 'GenerousGame.scoreLines(1)',
    answer:
      'Yes. Game.lock calls it on this, and this is a GenerousGame. Expect “no, a parent cannot call its child”.',
  },
  brokenPromise: {
    title: 'A T that lies',
    question:
      'This compiles, and Game has not changed. How far does Space drop it?',
    code: `export class Liar extends T {
  override checkAndMoveDown(): boolean {
    super.checkAndMoveDown();
    return false;
  }
}`,
    address: '?piece=Liar&at=3,4&key=drop',
    step: 2,
    line: 'Liar.checkAndMoveDown() → false',
    answer:
      'Two rows: one here, and one by gravity. Game.hardDrop believes the false, and stops asking. Expect “to the floor”. Ask whose fault it is, and why the compiler said nothing.',
  },
  dealer: {
    title: 'A dealer of one piece',
    question: 'OnlyT extends nothing. What can Game do with it?',
    code: onlyT,
    address: `?${oneLineToClear}`,
    step: 26,
    line: 'OnlyT.next()',
    answer:
      'Call next, which is all that it ever asks of a dealer. Expect some to look for the code that OnlyT inherits from Randomizer: there is none.',
  },
  mix: {
    title: 'Two changes, and no new class',
    question:
      'This game scores generously, and deals only Ts. Why is there no class GenerousOnlyTGame?',
    earlierCode: [generousGame, onlyT],
    code: `export function both(): Game {
  return new GenerousGame({ randomizer: new OnlyT() });
}`,
    address: `?${oneLineToClear}`,
    step: 26,
    line: 'OnlyT.next()',
    answer:
      'The dealer is held, so any dealer fits any game. The scoring is inherited. Ask how they would add the penalty of exercise d1 to this game, and leave that open.',
  },
} satisfies Record<string, Demonstration>;

export type DemonstrationName = keyof typeof demonstrations;

/** A demonstration's code, with what would only be in the way on a screen. */
export function wholeCode({ earlierCode = [], code }: Demonstration): string {
  return [
    "import { Game, T } from 'falling-classes';",
    "import type { PieceClass, Randomizer } from 'falling-classes';",
    ...earlierCode,
    code,
  ].join('\n\n');
}
