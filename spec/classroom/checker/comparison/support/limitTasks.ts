// Exercises whose limits take some reaching: in time, behind a guard, or
// after a refusal.
import { subclass } from './Task';
import type { Task } from './Task';

const account = `export class Account {
        protected cents = 0;
        constructor(readonly owner: string) {}
        get balance(): number { return this.cents; }
        deposit(amount: number): void {
          if (amount <= 0) throw new RangeError('Not positive');
          this.cents += amount;
        }
        withdraw(amount: number): boolean {
          if (amount <= 0 || amount > this.cents) return false;
          this.cents -= amount;
          return true;
        }
      }`;

export const limitTasks: Record<string, Task> = {
  'a game of two minutes': {
    ...subclass(
      'TimedGame extends Game',
      `private elapsed = 0;
        get timeLeft(): number { return Math.max(0, 120000 - this.elapsed); }
        override tick(milliseconds: number): void {
          if (this.status !== 'playing') return;
          super.tick(milliseconds);
          this.elapsed += milliseconds;
          if (this.timeLeft === 0) this.status = 'over';
        }`,
    ),
    checks: ['TimedGame.timeLeft', 'TimedGame.tick()'],
    right: [['this.timeLeft === 0', 'this.elapsed >= 2 * 60 * 1000']],
    wrong: [
      ['this.timeLeft === 0', 'this.elapsed > 120000'],
      ['this.timeLeft === 0', 'this.timeLeft <= 1'],
    ],
  },
  'three withdrawals a month': {
    ...subclass(
      'Savings extends Account',
      `private taken = 0;
        constructor(owner: string, private readonly rate: number) { super(owner); }
        override withdraw(amount: number): boolean {
          if (this.taken >= 3) return false;
          const done = super.withdraw(amount);
          if (done) this.taken++;
          return done;
        }
        endMonth(): void {
          this.cents += Math.floor((this.cents * this.rate) / 100);
          this.taken = 0;
        }`,
      account,
    ),
    checks: [
      'the constructor of Savings',
      'Savings.withdraw()',
      'Savings.endMonth()',
    ],
    right: [['this.taken >= 3', 'this.taken === 3']],
    wrong: [
      ['if (done) ', ''],
      ['this.taken = 0;', ''],
      ['Math.floor', 'Math.round'],
    ],
  },
  'a fraction with a sign, and a mixed one': {
    readme: 'It has a top and a bottom.',
    starter: `export class Fraction {
        readonly top: number;
        readonly bottom: number;
        constructor(top: number, bottom: number) { this.top = top; this.bottom = bottom; }
        // TODO
      }`,
    solution: `function gcd(a: number, b: number): number { return b === 0 ? Math.abs(a) : gcd(b, a % b); }
      export class Fraction {
        readonly top: number;
        readonly bottom: number;
        constructor(top: number, bottom: number) {
          if (bottom === 0) throw new Error('Zero bottom');
          const d = gcd(top, bottom) * (bottom < 0 ? -1 : 1);
          this.top = top / d;
          this.bottom = bottom / d;
        }
        plus(other: Fraction): Fraction { return new Fraction(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom); }
        equals(other: Fraction): boolean { return this.top === other.top && this.bottom === other.bottom; }
        toString(): string { return this.bottom === 1 ? \`\${this.top}\` : \`\${this.top}/\${this.bottom}\`; }
      }
      export class Mixed extends Fraction {
        override toString(): string {
          if (this.top <= this.bottom || this.bottom === 1) return super.toString();
          return \`\${Math.floor(this.top / this.bottom)} \${this.top % this.bottom}/\${this.bottom}\`;
        }
      }`,
    checks: [
      'Mixed extends Fraction',
      'the constructor of Fraction',
      'Fraction.plus()',
      'Fraction.equals()',
      'Fraction.toString()',
      'Mixed.toString()',
    ],
    right: [
      [
        'this.top === other.top && this.bottom === other.bottom',
        'this.top * other.bottom === other.top * this.bottom',
      ],
      [
        'const d = gcd(top, bottom) * (bottom < 0 ? -1 : 1);',
        'if (bottom < 0) [top, bottom] = [0 - top, -bottom]; const d = gcd(top, bottom);',
      ],
    ],
    wrong: [
      [' * (bottom < 0 ? -1 : 1)', ''],
      ['Math.abs(a)', 'a'],
      [
        'this.top === other.top && this.bottom === other.bottom',
        'this.toString() === other.toString()',
      ],
    ],
  },
};
