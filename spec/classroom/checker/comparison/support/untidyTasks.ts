// Exercises as they are written in a hurry: several ideas at once, helpers in
// odd places, and tasks that leave much unsaid.
import { subclass } from './Task';
import type { Task } from './Task';

const staff = `export abstract class Employee {
  constructor(readonly name: string) {}
  abstract pay(): number;
  toString() { return this.name + ' earns ' + this.pay(); }
}`;

const sensor = 'type Listener = (degrees: number) => void;';

export const untidyTasks: Record<string, Task> = {
  'a password checker': {
    readme: 'problems() lists what is wrong. mask() hides all but the last 4.',
    starter: '',
    solution: `const SHORTEST = 8;
      export class Password {
        constructor(private text: string) {}
        problems() {
          const found = [];
          if (this.text.length < SHORTEST) found.push('short');
          if (!/[0-9]/.test(this.text)) found.push('no digit');
          if (this.text == this.text.toLowerCase()) found.push('no capital');
          if (this.text.indexOf(' ') != -1) found.push('space');
          return found;
        }
        get isStrong() { return this.problems().length == 0; }
        mask() {
          let out = '';
          for (let i = 0; i < this.text.length; i++) {
            out += i < this.text.length - 4 ? '*' : this.text[i];
          }
          return out;
        }
      }`,
    checks: [
      'the constructor of Password',
      'Password.problems()',
      'Password.isStrong',
      'Password.mask()',
    ],
    right: [
      ['/[0-9]/', '/\\d/', "indexOf(' ') != -1", "includes(' ')"],
      ['this.text == this.text.toLowerCase()', '!/[A-Z]/.test(this.text)'],
    ],
    wrong: [
      ['< SHORTEST', '<= SHORTEST'],
      ['/[0-9]/', '/^[0-9]/'],
      ['/[0-9]/', '/[1-9]/'],
      ['this.text == this.text.toLowerCase()', '!/^[A-Z]/.test(this.text)'],
      ['.length == 0', '.length <= 1'],
      ['this.problems().length == 0', 'false'],
      ['- 4', '- 3'],
    ],
  },
  'a tally of words': {
    readme:
      'Capitals do not matter. Of two as common, the first in the alphabet wins.',
    ...subclass(
      'Tally',
      `private seen: Record<string, number> = {};
      read(line: string) {
        for (const w of line.toLowerCase().split(' ')) {
          if (w in this.seen) this.seen[w]++;
          else this.seen[w] = 1;
        }
      }
      timesOf(word: string) { return this.seen[word.toLowerCase()] || 0; }
      top(n = 3): string[] {
        return Object.keys(this.seen)
          .sort((a, b) => this.seen[b] - this.seen[a] || a.localeCompare(b))
          .slice(0, n);
      }
      forget(word: string): boolean {
        const had = this.timesOf(word) > 0;
        delete this.seen[word.toLowerCase()];
        return had;
      }`,
    ),
    checks: [
      'Tally.read()',
      'Tally.timesOf()',
      'Tally.top()',
      'Tally.forget()',
    ],
    right: [
      ['a.localeCompare(b)', '(a < b ? -1 : 1)'],
      ["split(' ')", 'split(/\\s+/).filter(Boolean)'],
    ],
    wrong: [
      ['line.toLowerCase()', 'line'],
      ['[word.toLowerCase()] || 0', '[word] || 0'],
      ['delete this.seen[word.toLowerCase()]', 'delete this.seen[word]'],
      [
        'delete this.seen[word.toLowerCase()]',
        'this.seen[word.toLowerCase()] = 0',
      ],
      [' || a.localeCompare(b)', ''],
      ['n = 3', 'n = 4'],
      [
        "line.toLowerCase().split(' ')",
        "new Set(line.toLowerCase().split(' '))",
      ],
    ],
  },
  'an editor with two stacks': {
    readme: "With nothing to undo, it throws `'Nothing to undo'`.",
    ...subclass(
      'Editor',
      `text = '';
      private past: string[] = [];
      private future: string[] = [];
      type(more: string) {
        this.past.push(this.text);
        if (this.past.length > 5) this.past.shift();
        this.text += more;
        this.future = [];
      }
      undo() {
        if (!this.past.length) throw new Error('Nothing to undo');
        this.future.push(this.text);
        this.text = this.past.pop()!;
      }
      redo() {
        const next = this.future.pop();
        if (next === undefined) return false;
        this.past.push(this.text);
        this.text = next;
        return true;
      }`,
    ),
    checks: ['Editor.text', 'Editor.type()', 'Editor.undo()', 'Editor.redo()'],
    right: [['this.future = [];', 'this.future.length = 0;']],
    wrong: [
      ['this.future = [];', ''],
      ['> 5', '> 6'],
      ['> 5', '>= 5'],
      ['this.past.shift()', 'this.past.pop()'],
      ['this.future.pop()', 'this.future.shift()'],
      ['false;\n        this.past.push(this.text);', 'false;'],
      ['Nothing to undo', 'Empty'],
    ],
  },
  'a queue that only passes calls on': {
    readme: 'Each Queue has its own.',
    ...subclass(
      'Queue',
      `private waiting = new List();
      join(name: string) { this.waiting.addLast(name); }
      leave() { return this.waiting.removeFirst(); }`,
      `class List {
        private items: string[] = [];
        addLast(item: string) { this.items.push(item); }
        removeFirst() { return this.items.shift(); }
        removeLast() { return this.items.pop(); }
      }`,
    ),
    checks: ['Queue.join()', 'Queue.leave()'],
    right: [
      [
        'new List();',
        'new Array<string>();',
        '.addLast(',
        '.push(',
        '.removeFirst(',
        '.shift(',
      ],
    ],
    wrong: [
      ['.removeFirst(', '.removeLast('],
      [
        'private waiting = new List();',
        'static all = new List(); private waiting = Queue.all;',
      ],
    ],
  },
  'a payroll': {
    readme:
      'Hours over 40 pay half as much again. A Boss gets 100 for each of their staff.',
    starter: staff,
    solution: `${staff}
      export class Hourly extends Employee {
        static minimum = 10;
        private hours = 0;
        private _rate = 0;
        constructor(name: string, rate: number) { super(name); this.rate = rate; }
        get rate() { return this._rate; }
        set rate(r: number) { this._rate = r < Hourly.minimum ? Hourly.minimum : r; }
        work(hours: number) { this.hours += hours; return this; }
        pay() {
          const extra = Math.max(this.hours - 40, 0);
          return (this.hours - extra) * this.rate + extra * this.rate * 1.5;
        }
      }
      export class Boss extends Employee {
        private staff: Employee[] = [];
        hire(who: Employee) { if (who !== this && !this.staff.includes(who)) this.staff.push(who); }
        pay() { return 900 + 100 * this.staff.length; }
        override toString() { return super.toString() + ' (boss)'; }
      }`,
    checks: [
      'Hourly extends Employee',
      'Boss extends Employee',
      'Hourly.minimum',
      'the constructor of Hourly',
      'Hourly.rate',
      'setting Hourly.rate',
      'Hourly.work()',
      'Hourly.pay()',
      'Boss.hire()',
      'Boss.pay()',
      'Boss.toString()',
    ],
    right: [
      [
        'r < Hourly.minimum ? Hourly.minimum : r',
        'Math.max(r, Hourly.minimum)',
      ],
      [
        '(this.hours - extra) * this.rate + extra * this.rate * 1.5',
        'this.rate * (this.hours + extra / 2)',
      ],
    ],
    wrong: [
      ['this.rate = rate;', 'this._rate = rate;'],
      ['+= hours', '= hours'],
      ['- 40', '- 41'],
      ['* 1.5', '* 2'],
      ['who !== this && ', ''],
      [' && !this.staff.includes(who)', ''],
      ["super.toString() + ' (boss)'", "this.name + ' earns 900 (boss)'"],
    ],
  },
  'errors of its own': {
    readme: 'Selling throws SoldOut, which has the number missing.',
    starter: 'export enum Seat { Stalls, Circle }',
    solution: `export enum Seat { Stalls, Circle }
      export class SoldOut extends Error {
        constructor(readonly missing: number) { super('Short by ' + missing); }
      }
      export class Show {
        private left = new Map([[Seat.Stalls, 30], [Seat.Circle, 12]]);
        sell(seat: Seat, count: number): number {
          if (!Number.isInteger(count)) throw new TypeError('Whole seats only');
          const left = this.left.get(seat)!;
          if (count > left) throw new SoldOut(count - left);
          this.left.set(seat, left - count);
          switch (seat) {
            case Seat.Circle: return count * 25;
            default: return count * 18;
          }
        }
        trySell(seat: Seat, count: number) {
          try { return this.sell(seat, count); }
          catch (e) { if (e instanceof SoldOut) return -e.missing; throw e; }
        }
      }`,
    checks: [
      'SoldOut extends Error',
      'the constructor of SoldOut',
      'Show.sell()',
      'Show.trySell()',
    ],
    right: [
      [
        "super('Short by ' + missing);",
        "super('Sold out'); this.name = 'SoldOut';",
      ],
      ['TypeError', 'Error'],
    ],
    wrong: [
      ['count > left', 'count >= left'],
      ['new SoldOut(count - left)', "new Error('Sold out')"],
      ['SoldOut(count - left)', 'SoldOut(count)'],
      ['this.left.set(seat, left - count);', ''],
      ['Circle, 12', 'Circle, 13'],
      ['!Number.isInteger(count)', 'false'],
      ['; throw e;', '; return 0;'],
    ],
  },
  'a thermometer with listeners': {
    readme: 'Listeners are told of each change, the oldest first.',
    ...subclass(
      'Thermometer',
      `private listeners: Listener[] = [];
      private last = 20;
      listen(listener: Listener) { this.listeners.push(listener); }
      ignore(listener: Listener) { this.listeners = this.listeners.filter((l) => l !== listener); }
      get celsius() { return this.last; }
      set celsius(c: number) {
        if (c === this.last) return;
        this.last = c;
        this.listeners.forEach((l) => l(c));
      }
      get fahrenheit() { return Math.round(this.last * 9 / 5 + 32); }`,
      sensor,
    ),
    checks: [
      'Thermometer.listen()',
      'Thermometer.ignore()',
      'Thermometer.celsius',
      'setting Thermometer.celsius',
      'Thermometer.fahrenheit',
    ],
    right: [
      [
        'this.listeners.forEach((l) => l(c));',
        'for (const each of [...this.listeners]) each(this.celsius);',
      ],
    ],
    wrong: [
      ['if (c === this.last) return;', ''],
      ['this.listeners.push(listener);', 'this.listeners = [listener];'],
      ['.push(', '.unshift('],
      ['this.listeners.filter((l) => l !== listener)', '[]'],
      ['l(c)', 'l(this.fahrenheit)'],
      ['Math.round', 'Math.floor'],
    ],
  },
  'functions that take functions': {
    starter: '',
    solution: `export const partition = <A>(all: A[], test: (a: A) => boolean) => ({
        yes: all.filter((a) => test(a)),
        no: all.filter((a) => !test(a)),
      });
      export function bestBy(words: string[], score: (word: string) => number) {
        let best: string | null = null;
        for (const w of words) if (best === null || score(w) > score(best)) best = w;
        return best;
      }
      export function fold(all: number[], step: (sum: number, n: number) => number, start: number) {
        for (const n of all) start = step(start, n);
        return start;
      }`,
    checks: ['partition()', 'bestBy()', 'fold()'],
    right: [
      ['all.filter((a) => test(a))', 'all.filter(test)'],
      [
        'for (const n of all) start = step(start, n);',
        'start = all.reduce(step, start);',
      ],
    ],
    wrong: [
      ['!test(a)', 'true'],
      ['> score(best)', '>= score(best)'],
      ['score(w) > score(best)', 'w.length > best.length'],
      ['step(start, n)', 'step(n, start)'],
      ['step(start, n)', 'start + n'],
    ],
  },
  'a library with a static register': {
    readme: 'A member may have 3 books. Loans made by all are counted.',
    starter: '',
    solution: `export class Member {
        static loans = 0;
        private static byBook = new Map<string, Member>();
        private books = new Set<string>();
        constructor(public name: string) {}
        borrow(title: string) {
          if (Member.byBook.has(title) || this.books.size >= 3) return false;
          Member.byBook.set(title, this);
          this.books.add(title);
          Member.loans++;
          return true;
        }
        giveBack(title: string) {
          if (this.books.delete(title)) Member.byBook.delete(title);
        }
        static whoHas(title: string) { return Member.byBook.get(title)?.name ?? 'nobody'; }
      }`,
    checks: [
      'Member.loans',
      'the constructor of Member',
      'Member.borrow()',
      'Member.giveBack()',
      'Member.whoHas()',
    ],
    right: [['>= 3', '=== 3']],
    wrong: [
      ['Member.byBook.has(title)', 'this.books.has(title)'],
      ['>= 3', '> 3'],
      ['this.books.size', 'Member.byBook.size'],
      ['if (this.books.delete(title))', 'this.books.delete(title);'],
      ['Member.byBook.delete(title)', '{}'],
      ['this.books.delete(title)', 'this.books.has(title)'],
    ],
  },
};
