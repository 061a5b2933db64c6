// Two different answers to d8, as the files that a student would hand in.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../../src/classroom/build/root';

const helpers = readFileSync(
  join(root, 'src/exercises/d8-your-own-game/starter/helpers.test.ts'),
  'utf8',
);

/** Rules as objects, in a folder. The starter's game is gone. */
export const powerUps = {
  'main.ts': `// Each cleared line sets off the next power-up.
import { Game, GameOptions } from 'falling-classes';
import { PowerGame } from './PowerGame';
import { Bomb, Jackpot } from './powers/powerUps';

export function powerUps(options: GameOptions): Game {
  return new PowerGame([new Bomb(), new Jackpot(500)], options);
}
`,
  'PowerGame.ts': `import { Game, GameOptions } from 'falling-classes';
import { PowerUp } from './powers/powerUps';

export class PowerGame extends Game {
  private used = 0;

  constructor(private readonly powers: PowerUp[], options: GameOptions) {
    super(options);
  }

  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    if (cleared === 0) return;
    this.powers[this.used % this.powers.length].use(this);
    this.used += 1;
  }
}
`,
  'powers/powerUps.ts': `import { Board, Game } from 'falling-classes';

export interface PowerUp {
  use(game: Game): void;
}

export class Bomb implements PowerUp {
  use(game: Game): void {
    for (let h = 0; h < Board.width; h++) game.board.erase(h, 19);
  }
}

export class Jackpot implements PowerUp {
  constructor(private readonly points: number) {}

  use(game: Game): void {
    game.score += this.points;
  }
}
`,
  'powers.test.ts': `import { Board, Game } from 'falling-classes';
import { expectEqual } from './helpers.test';
import { Bomb } from './powers/powerUps';

export function testBombEmptiesTheBottomRow(): void {
  const game = new Game({ board: Board.fromRows(['####.#####']) });
  new Bomb().use(game);
  expectEqual(game.board.toRows()[19], '..........');
}
`,
  'helpers.test.ts': helpers,
};

/** Pieces under an abstract parent, and a dealer. No Game is extended. */
export const strangePieces = {
  'main.ts': `// Every third piece is a strange one.
import { classicPieces, Game, GameOptions } from 'falling-classes';
import { BagRandomizer } from 'falling-classes';
import { EveryThird } from './EveryThird';
import { Ring, Stairs } from './pieces';

export function strange(options: GameOptions): Game {
  const usual = new BagRandomizer(classicPieces, options.seed);
  const rare = new BagRandomizer([Ring, Stairs], options.seed);
  return new Game({ ...options, randomizer: new EveryThird(usual, rare) });
}
`,
  'EveryThird.ts': `import { PieceClass, Randomizer } from 'falling-classes';

export class EveryThird implements Randomizer {
  private dealt = 0;

  constructor(private usual: Randomizer, private rare: Randomizer) {}

  next(): PieceClass {
    this.dealt++;
    return this.dealt % 3 === 0 ? this.rare.next() : this.usual.next();
  }
}
`,
  'pieces.ts': `import { Board, Tetrimino, Turn } from 'falling-classes';

export abstract class Loose extends Tetrimino {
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
    return this.turnAroundIfClear(this.s2, turn);
  }
}

export class Ring extends Loose {
  constructor(board: Board) {
    super(board, 'R', [4, 0], [3, 1], [5, 1], [4, 2]);
  }
}

export class Stairs extends Loose {
  constructor(board: Board) {
    super(board, 'W', [3, 0], [4, 1], [5, 2], [6, 2]);
  }
}
`,
  'EveryThird.test.ts': `import { I, O } from 'falling-classes';
import { EveryThird } from './EveryThird';
import { expectEqual } from './helpers.test';

export const testTheThirdIsRare = () => {
  const dealer = new EveryThird({ next: () => I }, { next: () => O });
  const dealt = [1, 2, 3, 4, 5, 6].map(() => dealer.next());
  expectEqual(dealt, [I, I, O, I, I, O]);
};
`,
  'helpers.test.ts': helpers,
};
