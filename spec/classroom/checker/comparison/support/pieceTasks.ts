import { subclass } from './Task';
import type { Task } from './Task';

const twice = 'super.fall(); super.fall();';
const shared =
  'static n = 0; get count() { return BouncyJ.n; } set count(n) { BouncyJ.n = n; }';

export const pieceTasks: Record<string, Task> = {
  'a heavy T': {
    ...subclass('HeavyT extends T', `override fall(): void { ${twice} }`),
    checks: ['HeavyT.fall()'],
    right: [
      [twice, 'for (let n = 0; n < 2; n++) super.fall();'],
      [twice, 'super.fall(); if (this.active) super.fall();'],
      [
        twice,
        'for (const _ of [1, 2]) if (!this.checkAndMoveDown()) this.freeze();',
      ],
    ],
    wrong: [
      [twice, 'super.fall();'],
      [twice, `${twice} super.fall();`],
      [twice, 'super.fall(); if (this.active) this.moveDown();'],
      [twice, 'this.checkAndMoveDown(); this.checkAndMoveDown();'],
      [twice, 'super.fall(); this.checkAndMoveDown();'],
      [twice, "super.fall(); if (this.direction !== 'down') super.fall();"],
      [twice, 'super.fall(); if (this.s2.vPosition < 17) super.fall();'],
      ['override', 'override checkAndRotate() { return false; } override'],
    ],
  },
  'a limit on turns': {
    ...subclass(
      'Tired extends T',
      `private left = 7;
      override checkAndRotate(turn?: Turn): boolean {
        if (this.left === 0 || !super.checkAndRotate(turn)) return false;
        this.left -= 1;
        return true;
      }`,
    ),
    checks: ['Tired.checkAndRotate()'],
    right: [['this.left === 0', 'this.left < 1']],
    wrong: [
      ['= 7', '= 8'],
      ['= 7', '= 6'],
      ['Rotate(turn)', 'Rotate()'],
      [
        '!super.checkAndRotate(turn))',
        '(!super.checkAndRotate(turn) && this.left--))',
      ],
      [
        'private left = 7;',
        'static n = 7; get left() { return Tired.n; } set left(n) { Tired.n = n; }',
      ],
    ],
  },
  'a count that ends far off': {
    ...subclass(
      'Fuse extends O',
      `private moves = 0;
      override checkAndMoveToLeft(): boolean {
        this.moves += 1;
        if (this.moves > 40) this.freeze();
        return super.checkAndMoveToLeft();
      }`,
    ),
    checks: ['Fuse.checkAndMoveToLeft()'],
    right: [['> 40', '>= 41']],
    wrong: [
      ['> 40', '>= 40'],
      ['> 40', '> 41'],
    ],
  },
  'a count of refusals': {
    ...subclass(
      'BouncyJ extends J',
      `private count = 0;
      override checkAndMoveToLeft(): boolean {
        const moved = super.checkAndMoveToLeft();
        if (!moved) this.count += 1;
        return moved;
      }
      bounces(): number { return this.count; }
      label(): string { return this.count >= 3 ? 'dizzy' : 'fine'; }`,
    ),
    checks: [
      'BouncyJ.checkAndMoveToLeft()',
      'BouncyJ.bounces()',
      'BouncyJ.label()',
    ],
    right: [
      ['this.count >= 3', 'this.bounces() > 2'],
      [
        'private count = 0;',
        'private hits: boolean[] = []; get count() { return this.hits.length; }',
        'this.count += 1',
        'this.hits.push(true)',
      ],
    ],
    wrong: [
      ['return this.count;', 'return 0;'],
      ['>= 3', '> 3'],
      ['>= 3', '=== 3'],
      ['if (!moved) ', ''],
      ['!moved', '!moved && this.squares.some((s) => s.hPosition === 0)'],
      ['private count = 0;', shared],
      [
        'private count = 0;',
        `${shared} constructor(b: Board) { super(b); this.count = 0; }`,
      ],
    ],
  },
  'a landing': {
    ...subclass(
      'Bubble extends O',
      'override freeze(): void { this.active = false; }',
    ),
    checks: ['Bubble.freeze()'],
    right: [['this.active = false;', 'if (this.active) this.active = false;']],
    wrong: [
      [
        'this.active = false;',
        'if (this.canFall() || this.squares.some((s) => s.vPosition === 19)) this.active = false; else super.freeze();',
      ],
    ],
  },
  'a bomb': {
    starter: `export class Bomb extends O {
      constructor(private readonly board: Board) { super(board); }
    }`,
    solution: `export class Bomb extends O {
      constructor(private readonly board: Board) { super(board); }
      override freeze(): void {
        for (const s of this.squares) {
          for (const side of [-1, 1]) this.board.erase(s.hPosition + side, s.vPosition);
          this.board.erase(s.hPosition, s.vPosition + 1);
        }
        this.active = false;
      }
    }`,
    checks: ['Bomb.freeze()'],
    right: [['[-1, 1]', '[1, 0, -1]']],
    wrong: [
      ['[-1, 1]', '[-1]'],
      ['[-1, 1]', '[-2, -1, 1, 2]'],
      ['vPosition + 1', 'vPosition - 1'],
      ['this.active = false', 'super.freeze()'],
    ],
  },
  'a rule about the place': {
    ...subclass(
      'Shy extends T',
      `override checkAndRotate(turn?: Turn): boolean {
        return this.s2.vPosition < 10 && super.checkAndRotate(turn);
      }
      override checkAndMoveToRight(): boolean {
        return this.s2.hPosition < 6 && super.checkAndMoveToRight();
      }`,
    ),
    checks: ['Shy.checkAndRotate()', 'Shy.checkAndMoveToRight()'],
    right: [['< 10', '<= 9']],
    wrong: [
      ['< 10', '< 11'],
      ['< 10', '< 9'],
      ['s2.vPosition', 's1.vPosition'],
      ['< 6', '< 7'],
      ['< 6', '< 5'],
    ],
  },
  'a protected method': {
    ...subclass(
      'Hopper extends I',
      `protected override moveToRight(): void {
        super.moveToRight();
        if (this.squares.every((s) => s.canMoveBy(0, 1))) this.moveDown();
      }`,
    ),
    checks: ['Hopper.moveToRight()'],
    right: [['this.moveDown()', 'this.fall()']],
    wrong: [
      ['.every(', '.some('],
      ['this.moveDown()', 'this.moveToLeft()'],
    ],
  },
  'a way to draw': {
    ...subclass(
      'Faint extends T',
      `override draw(painter: Painter): void {
        this.s1.draw(painter); this.s3.draw(painter);
      }`,
    ),
    checks: ['Faint.draw()'],
    right: [
      ['this.s1.draw(painter); this.s3', 'this.s3.draw(painter); this.s1'],
    ],
    wrong: [
      ['s3', 's4'],
      ['this.s1.draw', 'super.draw'],
    ],
  },
  'fields and a getter': {
    starter: `// points, kind and height
      export class Gold extends T {}`,
    solution: `export class Gold extends T {
      points = 50;
      override readonly kind = 'G';
      get height(): number { return 20 - Math.min(...this.squares.map((s) => s.vPosition)); }
    }`,
    checks: ['Gold.points', 'Gold.kind', 'Gold.height'],
    right: [['points = 50;', 'get points() { return 50; }']],
    wrong: [
      ['50', '5'],
      ["'G'", "'g'"],
      ['Math.min', 'Math.max'],
      ['points', 'Points'],
    ],
  },
  'a new piece': {
    starter: 'export class Dots {}',
    solution: `export class Dots extends Tetrimino {
      constructor(board: Board) { super(board, 'D', [3, 0], [4, 0], [5, 1], [6, 1]); }
      override checkAndMoveToLeft() { return this.moveToLeftIfClear(this.s1, this.s3); }
      override checkAndMoveToRight() { return this.moveToRightIfClear(this.s2, this.s4); }
      override checkAndMoveDown() { return this.moveDownIfClear(...this.squares); }
      override checkAndRotate() { return false; }
    }`,
    checks: [
      'Dots extends Tetrimino',
      'the constructor of Dots',
      'Dots.checkAndMoveToLeft()',
      'Dots.checkAndMoveToRight()',
      'Dots.checkAndMoveDown()',
      'Dots.checkAndRotate()',
    ],
    right: [['this.s1, this.s3', '...this.squares']],
    wrong: [
      ['this.s1, this.s3', 'this.s1'],
      ["'D'", "'E'"],
      ['[6, 1]', '[6, 2]'],
      ['return false', 'return true'],
    ],
  },
  'a constructor with more to it': {
    starter: `export class Named extends T { name = ''; }`,
    solution: `export class Named extends T {
      name: string;
      constructor(board: Board, name: string, times = 1) { super(board); this.name = name.repeat(times); }
      override toString(): string { return \`\${this.name} points \${this.direction}\`; }
    }`,
    checks: ['Named.name', 'the constructor of Named', 'Named.toString()'],
    right: [['name.repeat(times)', "Array(times).fill(name).join('')"]],
    wrong: [
      ['times = 1', 'times = 2'],
      ['name.repeat(times)', 'name'],
      ['${this.direction}', 'left'],
    ],
  },
  functions: {
    starter: `export function lowest(pieces: Tetrimino[]): number { return 0; }
      export const isEven = (n: number): boolean => false;`,
    solution: `export function lowest(pieces: Tetrimino[]): number {
        return Math.max(0, ...pieces.flatMap((p) => p.squares.map((s) => s.vPosition)));
      }
      export const isEven = (n: number): boolean => n % 2 === 0;`,
    checks: ['lowest()', 'isEven()'],
    right: [['n % 2 === 0', '!(n & 1)']],
    wrong: [
      ['pieces.flatMap', 'pieces.slice(0, 1).flatMap'],
      ['max(0, ', 'max('],
      ['n % 2 === 0', 'n === 2'],
    ],
  },
  'a function of a board': {
    starter: 'export function filled(board: Board): number { return 0; }',
    solution:
      'export function filled(board: Board): number { return board.fixedCells().length; }',
    checks: ['filled()'],
    right: [['fixedCells()', "toRows().join('').replaceAll('.', '')"]],
    wrong: [['fixedCells()', "toRows()[19].replaceAll('.', '')"]],
  },
  'a board': {
    ...subclass(
      'Narrow extends Board',
      'override isFree(h: number, v: number): boolean { return h > 1 && super.isFree(h, v); }',
    ),
    checks: ['Narrow.isFree()'],
    right: [['h > 1', 'h >= 2']],
    wrong: [
      ['h > 1', 'h > 0'],
      [' && super.isFree(h, v)', ''],
    ],
  },
  'a square': {
    ...subclass(
      'Ghost extends Square',
      'override fixedSquareOnLeft(): boolean { return this.hPosition === 0; }',
    ),
    checks: ['Ghost.fixedSquareOnLeft()'],
    right: [['=== 0', '<= 0']],
    wrong: [
      ['this.hPosition === 0', 'false'],
      ['this.hPosition === 0', 'super.fixedSquareOnLeft()'],
    ],
  },
  'a static count': {
    starter: 'export class Counted extends T { static made = 0; serial = 0; }',
    solution: `export class Counted extends T { static made = 0; serial = 0;
      constructor(board: Board) { super(board); Counted.made += 1; this.serial = Counted.made; }
    }`,
    checks: ['the constructor of Counted'],
    right: [
      [
        'Counted.made += 1; this.serial = Counted.made',
        'this.serial = ++Counted.made',
      ],
    ],
    wrong: [
      ['+= 1', '= 1'],
      ['+= 1', '+= 2'],
    ],
  },
};
