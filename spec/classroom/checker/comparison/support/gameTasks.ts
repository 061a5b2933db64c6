import { subclass } from './Task';
import type { Task } from './Task';

export const gameTasks: Record<string, Task> = {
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
  'a bonus for clears in a row': {
    ...subclass(
      'ComboGame extends Game',
      `private streak = 0;
      protected override scoreLines(cleared: number): void {
        super.scoreLines(cleared);
        if (cleared === 0) {
          this.streak = 0;
          return;
        }
        this.score += 50 * this.level * this.streak;
        this.streak += 1;
      }`,
    ),
    checks: ['ComboGame.scoreLines()'],
    right: [
      [
        'this.score += 50 * this.level * this.streak;',
        'for (let n = 0; n < this.streak; n++) this.score += this.level * 50;',
      ],
      ['cleared === 0', '!cleared'],
    ],
    wrong: [
      ['this.streak = 0;', ''],
      [' * this.level', ''],
      ['this.level', '(1 + Math.floor(this.lines / 10))'],
      [
        'this.level',
        'Math.min(this.level, 1 + Math.floor(this.lines / 10), 5)',
      ],
      ['+= 1', '+= cleared'],
      ['+= 1', '= 1'],
      ['super.scoreLines(cleared)', 'super.scoreLines(Math.min(cleared, 3))'],
      [
        'private streak = 0;',
        'static n = 0; get streak() { return ComboGame.n; } set streak(n) { ComboGame.n = n; }',
      ],
    ],
  },
  'a slow game': {
    ...subclass(
      'SlowGame extends Game',
      `protected override waitTime(): number {
        return Math.max(400, super.waitTime());
      }`,
    ),
    checks: ['SlowGame.waitTime()'],
    right: [
      [
        'Math.max(400, super.waitTime())',
        'super.waitTime() < 400 ? 400 : super.waitTime()',
      ],
    ],
    wrong: [
      ['400', '300'],
      ['400', '401'],
      ['super.waitTime()', '1000'],
      ['Math.max', 'Math.min'],
    ],
  },
  'a game that ends early': {
    ...subclass(
      'Sprint extends Game',
      `protected override lock(): void {
        super.lock();
        if (this.lines >= 40) this.status = 'over';
      }`,
    ),
    checks: ['Sprint.lock()'],
    right: [['>= 40', '> 39']],
    wrong: [
      ['>= 40', '> 40'],
      ['>= 40', '>= 39'],
      ['>= 40', '=== 40'],
      ["'over'", "'paused'"],
    ],
  },
  'a bag that deals twice': {
    ...subclass(
      'TwiceBag extends BagRandomizer',
      `private again?: PieceClass;
      override next(): PieceClass {
        const piece = this.again ?? super.next();
        this.again = this.again ? undefined : piece;
        return piece;
      }`,
    ),
    checks: ['TwiceBag.next()'],
    right: [
      [
        'private again?: PieceClass;',
        'private queue: PieceClass[] = []; again?: PieceClass;',
        'const piece =',
        'if (this.queue.length > 0) return this.queue.splice(0, 1)[0];\nconst piece =',
        'this.again = this.again ? undefined : piece;',
        'this.queue.push(piece);',
      ],
    ],
    wrong: [
      ['this.again ? undefined : piece', 'piece'],
      ['this.again ? undefined : piece', 'undefined'],
      [
        'const piece = this.again ?? super.next();',
        'const drawn = super.next(); const piece = this.again ?? drawn;',
      ],
      [
        'private again?: PieceClass;',
        'private again?: PieceClass; constructor(pieces: readonly PieceClass[]) { super(pieces); }',
      ],
    ],
  },
  'a dealer that extends nothing': {
    readme: 'Write InTurn, which implements Randomizer.',
    starter: '',
    solution: `export class InTurn implements Randomizer {
      private dealt = 0;
      constructor(private readonly pieces: PieceClass[]) {}
      next(): PieceClass { return this.pieces[this.dealt++ % this.pieces.length]; }
    }`,
    checks: [
      'InTurn implements Randomizer',
      'the constructor of InTurn',
      'InTurn.next()',
    ],
    right: [
      [
        'this.dealt++ % this.pieces.length',
        '(++this.dealt - 1) % this.pieces.length',
      ],
    ],
    wrong: [
      ['this.dealt++', '++this.dealt'],
      ['% this.pieces.length', '% 3'],
      [' implements Randomizer', ''],
      [
        'return this.pieces[this.dealt++ % this.pieces.length];',
        'const [first] = this.pieces.splice(0, 1); this.pieces.push(first); return first;',
      ],
    ],
  },
};
