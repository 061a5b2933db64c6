// Exercises on values and small models, of the kinds that textbooks set.
import { subclass } from './Task';
import type { Task } from './Task';

const report = `export abstract class Report {
  constructor(protected rows: string[]) {}
  protected abstract line(row: string, at: number): string;
  protected footer(): string { return ''; }
  print(): string { return this.rows.map((r, i) => this.line(r, i)).join('\\n') + this.footer(); }
}`;

export const valueTasks: Record<string, Task> = {
  'a fraction with a private constructor': {
    readme: 'Its top and bottom are in their lowest terms.',
    starter: '',
    solution: `const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
      export class Fraction {
        private constructor(readonly top: number, readonly bottom: number) {}
        static of(top: number, bottom: number) {
          if (bottom === 0) throw new Error('No.');
          const g = gcd(top, bottom);
          return new Fraction(top / g, bottom / g);
        }
        plus(other: Fraction) {
          return Fraction.of(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
        }
        equals(other: Fraction) { return this.top === other.top && this.bottom === other.bottom; }
      }`,
    checks: ['Fraction.of()', 'Fraction.plus()', 'Fraction.equals()'],
    right: [
      [
        'this.top === other.top && this.bottom === other.bottom',
        'this.top * other.bottom === other.top * this.bottom',
      ],
    ],
    wrong: [
      ['gcd(top, bottom);', '1;'],
      ['this.bottom * other.bottom', 'this.bottom + other.bottom'],
      [' && this.bottom === other.bottom', ''],
      [
        'this.top === other.top && this.bottom === other.bottom',
        'this === other',
      ],
    ],
  },
  'a vector that never changes': {
    readme: 'It has an x and a y.',
    ...subclass(
      'Vector',
      `constructor(readonly x: number, readonly y: number) {}
      minus(other: Vector) { return new Vector(this.x - other.x, this.y - other.y); }
      equals(other: Vector) { return this.x === other.x && this.y === other.y; }
      steps(to: Vector) { const gap = to.minus(this); return Math.abs(gap.x) + Math.abs(gap.y); }`,
    ),
    checks: [
      'the constructor of Vector',
      'Vector.minus()',
      'Vector.equals()',
      'Vector.steps()',
    ],
    right: [['to.minus(this)', 'this.minus(to)']],
    wrong: [
      ['this.x === other.x && this.y === other.y', 'this === other'],
      [' && ', ' || '],
      ['Math.abs(gap.x) + Math.abs(gap.y)', 'Math.abs(gap.x + gap.y)'],
      [
        'new Vector(this.x - other.x, this.y - other.y)',
        'Object.assign(this, { x: this.x - other.x, y: this.y - other.y })',
      ],
    ],
  },
  'a template method': {
    ...subclass(
      'Numbered extends Report',
      `protected line(row: string, at: number) { return (at + 1) + '. ' + row; }
      protected override footer() { return this.rows.length === 1 ? ' (1 row)' : \` (\${this.rows.length} rows)\`; }`,
      report,
    ),
    checks: ['Numbered.line()'],
    right: [['at + 1', '1 + at']],
    wrong: [
      ['at + 1', 'this.rows.indexOf(row) + 1'],
      ['=== 1', '<= 1'],
    ],
  },
  'a basket of prices': {
    readme:
      'Each item has a name and a price. The total is rounded to a penny.',
    ...subclass(
      'Basket',
      `private lines: { name: string; price: number }[] = [];
      add(name: string, price: number, count = 1) {
        if (price <= 0) throw new RangeError('Free?');
        for (let i = 0; i < count; i++) this.lines.push({ name, price });
      }
      remove(name: string) {
        const at = this.lines.findIndex((l) => l.name === name);
        if (at >= 0) this.lines.splice(at, 1);
        return at >= 0;
      }
      total() {
        const sum = this.lines.reduce((s, l) => s + l.price, 0);
        const due = sum >= 50 ? sum * 0.9 : sum + 3.99;
        return Math.round(due * 100) / 100;
      }`,
    ),
    examples: "const b = new Basket(); b.add('tea', 19.99, 3); b.total();",
    checks: ['Basket.add()', 'Basket.remove()', 'Basket.total()'],
    right: [['Math.round(due * 100) / 100', 'Number(due.toFixed(2))']],
    wrong: [
      ['>= 50', '> 50'],
      ['<= 0', '< 0'],
      ['if (at >= 0) this', 'this'],
      ['findIndex', 'findLastIndex'],
      [
        'this.lines.splice(at, 1)',
        'this.lines = this.lines.filter((l) => l.name !== name)',
      ],
      ['Math.round(due * 100) / 100', 'due'],
    ],
  },
  'brackets and a cipher': {
    starter: '',
    solution: `export function isBalanced(text: string): boolean {
        const pairs: Record<string, string> = { ')': '(', ']': '[' };
        const open: string[] = [];
        for (const c of text) {
          if (c === '(' || c === '[') open.push(c);
          else if (c in pairs && open.pop() !== pairs[c]) return false;
        }
        return open.length === 0;
      }
      export function shift(text: string, by: number): string {
        return text.replace(/[a-z]/g, (c) => String.fromCharCode(((c.charCodeAt(0) - 97 + by) % 26) + 97));
      }`,
    checks: ['isBalanced()', 'shift()'],
    right: [['open.length === 0', '!open.length']],
    wrong: [
      ['open.length === 0', 'true'],
      ['open.pop()', 'open.shift()'],
      ['open.pop() !== pairs[c]', '!open.pop()'],
      [' % 26', ''],
      ['/[a-z]/g', '/./g'],
    ],
  },
};
