// Exercises such as a teacher might write, with no checks. Each answer is the
// solution with one text replaced by another.
type Change = [old: string, by: string];

interface Task {
  starter: string;
  solution: string;
  checks: string[];
  right: Change[];
  wrong: Change[];
}

const imports = `import { Board, Game, I, O, Painter, Square, T, Tetrimino, Turn }
  from 'falling-classes';\n`;

export const folderOf = ({ starter, solution }) => ({
  'README.md': '# A task',
  'starter/Work.ts': imports + starter,
  'solution/Work.ts': imports + solution,
});

/** The starter is the class with nothing in it. */
const subclass = (heading: string, body: string) => ({
  starter: `export class ${heading} {}`,
  solution: `export class ${heading} {\n${body}\n}`,
});

const twice = 'super.fall(); super.fall();';

export const tasks: Record<string, Task> = {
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
  'accounts, with no piece at all': {
    starter: `export class Account {
      protected money = 0;
      balance(): number { return this.money; }
      deposit(amount: number): void { this.money += amount; }
      withdraw(amount: number): void { this.money -= amount; }
    }
    export class Savings extends Account {}`,
    solution: `export class Account {
      protected money = 0;
      balance(): number { return this.money; }
      deposit(amount: number): void { this.money += amount; }
      withdraw(amount: number): void { this.money -= amount; }
    }
    export class Savings extends Account {
      override withdraw(amount: number): void {
        if (amount > this.money) throw new Error('Too little.');
        super.withdraw(amount);
      }
    }`,
    checks: ['Savings.withdraw()'],
    right: [['Too little.', 'No.']],
    wrong: [
      ['amount > this', 'amount >= this'],
      ["throw new Error('Too little.')", 'return'],
      ['super.withdraw(amount)', 'super.withdraw(1)'],
    ],
  },
  'an abstract parent': {
    starter: `export abstract class Shape {
      abstract area(): number;
      describe(): string { return 'area ' + this.area(); }
    }`,
    solution: `export abstract class Shape {
      abstract area(): number;
      describe(): string { return 'area ' + this.area(); }
    }
    export class Box extends Shape {
      constructor(private width: number, private height: number) { super(); }
      area(): number { return this.width * this.height; }
    }`,
    checks: ['the constructor of Box', 'Box.area()'],
    right: [['this.width * this.height', 'this.height * this.width']],
    wrong: [
      ['* this.height', '* this.width'],
      ['* this.height', '+ this.height'],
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
  'a game with other scores': {
    ...subclass(
      'Generous extends Game',
      `override softDrop(): boolean {
        const moved = super.softDrop();
        if (moved) this.score += 4;
        return moved;
      }`,
    ),
    checks: ['Generous.softDrop()'],
    right: [['+= 4', '= this.score + 4']],
    wrong: [
      ['+= 4', '+= 5'],
      ['if (moved) ', ''],
    ],
  },
  'a game that scores lines otherwise': {
    ...subclass(
      'Flat extends Game',
      'protected override scoreLines(cleared: number): void { this.score += 1 + 10 * cleared; }',
    ),
    checks: ['Flat.scoreLines()'],
    right: [['10 * cleared', 'cleared * 10']],
    wrong: [
      ['1 + ', ''],
      ['10 * ', '20 * '],
    ],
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
