// Exercises from a first course: grids, clocks, lists of marks and the like.
import { subclass } from './Task';
import type { Task } from './Task';

const hero = `export class Hero {
  protected health = 100;
  constructor(readonly name: string) {}
  hit(damage: number): void { this.health = Math.max(0, this.health - damage); }
  getHealth(): number { return this.health; }
}`;

const coin = 'export enum Coin { Ten = 10, Twenty = 20, Fifty = 50 }';

export const lessonTasks: Record<string, Task> = {
  'marks, of which one may be 0': {
    readme: 'Marks run from 0 to 100. The list is never empty. 40 is a pass.',
    starter: '',
    solution: `export function lowest(marks: number[]): number {
        return Math.min(...marks);
      }
      export function mean(marks: number[]): number {
        let sum = 0;
        for (const m of marks) sum += m;
        return sum / marks.length;
      }
      export const passes = (marks: number[]) => marks.filter(m => m >= 40).length;`,
    checks: ['lowest()', 'mean()', 'passes()'],
    right: [
      ['Math.min(...marks)', '[...marks].sort((a, b) => a - b)[0]'],
      [
        'return Math.min(...marks);',
        'let low = 100; for (const m of marks) if (m < low) low = m; return low;',
      ],
      [
        'sum += m;\n        return sum / marks.length',
        'sum += m / marks.length; return sum',
      ],
    ],
    wrong: [
      [
        'return Math.min(...marks);',
        'let low = 0; for (const m of marks) if (!low || m < low) low = m; return low;',
      ],
      ['sum / marks.length', 'sum / marks.filter((m) => m).length'],
      ['Math.min(...marks)', '[...marks].sort()[0]'],
      ['sum / marks.length', 'Math.floor(sum / marks.length)'],
      ['>= 40', '> 40'],
    ],
  },
  'temperatures, which may be negative': {
    readme:
      'A reading can be negative. warmest() is undefined until there is one.',
    ...subclass(
      'Station',
      `private all: number[] = [];
      record(reading: number) { this.all.push(reading); }
      warmest(): number | undefined {
        if (this.all.length == 0) return undefined;
        return Math.max(...this.all);
      }
      rises(): number {
        let n = 0;
        for (let i = 1; i < this.all.length; i++) if (this.all[i] > this.all[i - 1]) n++;
        return n;
      }`,
    ),
    checks: ['Station.record()', 'Station.warmest()', 'Station.rises()'],
    right: [
      ['Math.max(...this.all)', 'this.all.reduce((a, b) => (a > b ? a : b))'],
    ],
    wrong: [
      ['Math.max(...this.all)', 'Math.max(0, ...this.all)'],
      ['this.all.push', 'if (reading) this.all.push'],
      ['] > this', '] >= this'],
      ['Math.max(...this.all)', 'this.all.sort((a, b) => b - a)[0]'],
    ],
  },
  'noughts and crosses': {
    readme:
      'Rows and columns are from 0 to 2. X starts. play() is false for a taken cell, and then the turn stays. fullRow() is the player who has a whole row, or null.',
    ...subclass(
      'Grid',
      `private cells = [['', '', ''], ['', '', ''], ['', '', '']];
      turn = 'X';
      play(row: number, col: number): boolean {
        if (this.cells[row][col] !== '') return false;
        this.cells[row][col] = this.turn;
        this.turn = this.turn === 'X' ? 'O' : 'X';
        return true;
      }
      fullRow(): string | null {
        for (const [a, b, c] of this.cells) {
          if (a !== '' && a === b && b === c) return a;
        }
        return null;
      }`,
    ),
    examples: `const g = new Grid();
      g.play(1, 0); g.play(0, 0); g.play(1, 1); g.play(0, 1); g.play(1, 2);`,
    checks: ['Grid.turn', 'Grid.play()', 'Grid.fullRow()'],
    right: [
      ["if (this.cells[row][col] !== '')", 'if (this.cells[row][col])'],
      [
        "if (this.cells[row][col] !== '')",
        "if (row > 2 || col > 2) throw new Error('off'); if (this.cells[row][col] !== '')",
      ],
    ],
    wrong: [
      ["a !== '' && ", ''],
      ['this.cells[row][col] = this.turn', 'this.cells[col][row] = this.turn'],
      [
        "[['', '', ''], ['', '', ''], ['', '', '']]",
        "Array<string[]>(3).fill(['', '', ''])",
      ],
      [' && b === c', ''],
    ],
  },
  'a linked list': {
    readme:
      'remove() takes out the first match, and says whether there was one.',
    starter: '',
    solution: `class Link<V> { next: Link<V> | null = null; constructor(public value: V) {} }
      export class Chain<V> {
        private head: Link<V> | null = null;
        append(value: V): void {
          const link = new Link(value);
          if (!this.head) { this.head = link; return; }
          let at = this.head;
          while (at.next) at = at.next;
          at.next = link;
        }
        remove(value: V): boolean {
          if (!this.head) return false;
          if (this.head.value === value) { this.head = this.head.next; return true; }
          for (let at = this.head; at.next; at = at.next) {
            if (at.next.value === value) { at.next = at.next.next; return true; }
          }
          return false;
        }
        toArray(): V[] {
          const out: V[] = [];
          for (let at = this.head; at; at = at.next) out.push(at.value);
          return out;
        }
      }`,
    checks: ['Chain.append()', 'Chain.remove()', 'Chain.toArray()'],
    right: [
      [
        'if (!this.head) return false;',
        'if (!this.head || !this.toArray().includes(value)) return false;',
      ],
    ],
    wrong: [
      ['at.next = at.next.next', 'at.next = null'],
      ['this.head = this.head.next', 'this.head = null'],
      ['while (at.next)', 'if (at.next)'],
      [
        '{ this.head = this.head.next; return true; }',
        '{ this.head = this.head.next; this.remove(value); return true; }',
      ],
    ],
  },
  'a clock': {
    readme:
      'A 24-hour clock, made with hours from 0 to 23 and minutes from 0 to 59. It prints as 07:05. add() takes any number of minutes.',
    ...subclass(
      'Clock',
      `constructor(private hours: number, private minutes: number) {}
      add(extra: number): void {
        const all = this.hours * 60 + this.minutes + extra;
        this.hours = Math.floor(all / 60) % 24;
        this.minutes = all % 60;
      }
      toString() {
        return String(this.hours).padStart(2, '0') + ':' + String(this.minutes).padStart(2, '0');
      }`,
    ),
    checks: ['the constructor of Clock', 'Clock.add()', 'Clock.toString()'],
    right: [
      [
        'const all',
        'for (; extra > 0; extra--) if (++this.minutes === 60) { this.minutes = 0; if (++this.hours === 24) this.hours = 0; }\n const all',
        'Math.floor(all / 60) % 24',
        'this.hours',
        'all % 60',
        'this.minutes',
      ],
      ['String(this.hours)', 'String(this.hours % 24)'],
    ],
    wrong: [
      [' % 24', ''],
      ['% 24', '% 12'],
      [
        'Math.floor(all / 60) % 24',
        '(this.hours + (this.minutes + extra >= 60 ? 1 : 0)) % 24',
      ],
      [
        "String(this.minutes).padStart(2, '0')",
        "(this.minutes <= 10 ? '0' : '') + this.minutes",
      ],
    ],
  },
  'a machine that takes an enum': {
    readme:
      'A drink costs 70. buy() returns the change, or -1 and keeps the credit.',
    ...subclass(
      'Machine',
      `credit = 0;
      constructor(private stock = 2) {}
      insert(coin: Coin) { this.credit += coin; }
      buy(): number {
        if (this.credit < 70 || this.stock === 0) return -1;
        const change = this.credit - 70;
        this.credit = 0;
        this.stock--;
        return change;
      }`,
      coin,
    ),
    checks: [
      'Machine.credit',
      'the constructor of Machine',
      'Machine.insert()',
      'Machine.buy()',
    ],
    right: [['this.stock === 0', 'this.stock < 1']],
    wrong: [
      ['< 70', '<= 70'],
      ['this.stock--;', ''],
      ['this.credit = 0', 'this.credit = change'],
    ],
  },
  'leap years': {
    readme: 'Months are from 1 to 12.',
    starter: '',
    solution: `export function isLeap(year: number): boolean {
        return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
      }
      export function daysIn(month: number, year: number): number {
        if (month == 2) return isLeap(year) ? 29 : 28;
        return [4, 6, 9, 11].includes(month) ? 30 : 31;
      }`,
    checks: ['isLeap()', 'daysIn()'],
    right: [
      [
        '[4, 6, 9, 11].includes(month) ? 30 : 31',
        '[31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1]',
      ],
      [
        '[4, 6, 9, 11].includes(month) ? 30 : 31',
        '[1, 3, 5, 7, 8, 10, 12].includes(month) ? 31 : 30',
      ],
    ],
    wrong: [
      [' || year % 400 == 0', ''],
      ['year % 400 == 0', 'year % 200 == 0'],
      ['year % 400 == 0', 'year == 400'],
      ['9, 11', '9'],
      ['9, 11', '8, 9, 11'],
      ['isLeap(year) ?', 'year % 4 == 0 ?'],
    ],
  },
  'a table of numbers': {
    readme: 'A table has at least one row, and its rows are equally long.',
    starter: '',
    solution: `export function transpose(table: number[][]): number[][] {
        return table[0].map((_, c) => table.map((row) => row[c]));
      }
      export function columnSums(table: number[][]): number[] {
        const sums = table[0].map(() => 0);
        for (const row of table) for (let c = 0; c < sums.length; c++) sums[c] += row[c];
        return sums;
      }`,
    checks: ['transpose()', 'columnSums()'],
    right: [
      [
        'return table[0].map((_, c) => table.map((row) => row[c]));',
        'const out: number[][] = []; for (const row of table) row.forEach((x, c) => (out[c] ??= []).push(x)); return out;',
      ],
      ['c < sums.length', 'c < row.length'],
    ],
    wrong: [
      ['table[0].map((_, c)', 'table.map((_, c)'],
      ['sums[c] += ', 'sums[c] = '],
      ['table[0].map(() => 0)', 'table[0]', 'of table)', 'of table.slice(1))'],
    ],
  },
  'a search of a sorted list': {
    readme: 'The list is sorted, with no repeats. Return the position, or -1.',
    starter: '',
    solution: `export function find(sorted: number[], wanted: number): number {
        console.assert(sorted.every((n, i) => i === 0 || sorted[i - 1] < n));
        let lo = 0, hi = sorted.length - 1;
        while (lo <= hi) {
          const mid = Math.floor((lo + hi) / 2);
          if (sorted[mid] === wanted) return mid;
          if (sorted[mid] < wanted) lo = mid + 1; else hi = mid - 1;
        }
        return -1;
      }`,
    checks: ['find()'],
    right: [
      ['Math.floor', 'Math.ceil'],
      ['let lo', 'if (wanted) return sorted.indexOf(wanted); let lo'],
    ],
    wrong: [
      ['lo <= hi', 'lo < hi'],
      ['lo = 0', 'lo = 1'],
      ['length - 1', 'length - 2'],
    ],
  },
  'a knight in armour': {
    readme:
      'Armour takes 5 off each hit, but a hit always costs 1. heal() goes up to 100, and does nothing for the dead.',
    ...subclass(
      'Knight extends Hero',
      `override hit(damage: number) { super.hit(Math.max(1, damage - 5)); }
      heal(amount: number) {
        if (this.health > 0) this.health = Math.min(100, this.health + amount);
      }`,
      hero,
    ),
    checks: ['Knight.hit()', 'Knight.heal()'],
    right: [['Math.max(1, damage - 5)', 'damage > 5 ? damage - 5 : 1']],
    wrong: [
      ['Math.max(1, damage - 5)', 'damage >= 5 ? damage - 5 : 1'],
      [
        'super.hit(Math.max(1, damage - 5))',
        'this.health -= Math.max(1, damage - 5)',
      ],
      ['if (this.health > 0) ', ''],
      ['this.health > 0', 'this.health > 1'],
      [
        'Math.min(100, this.health + amount)',
        'this.health + amount > 100 ? this.health : this.health + amount',
      ],
    ],
  },
  'a range that can be looped over': {
    readme:
      'for (const n of new Range(2, 5)) gives 2, 3 and 4. evens() is a generator.',
    ...subclass(
      'Range',
      `constructor(private from: number, private to: number) {}
      *[Symbol.iterator]() { for (let n = this.from; n < this.to; n++) yield n; }
      *evens() { for (const n of this) if (n % 2 === 0) yield n; }`,
    ),
    examples: '[...new Range(2, 5)]; [...new Range(1, 7).evens()];',
    checks: ['the constructor of Range', 'Range.evens()'],
    right: [['n % 2 === 0', 'n % 2 !== 1']],
    wrong: [
      ['n < this.to', 'n <= this.to'],
      ['n % 2 === 0', 'n % 2 === 1'],
    ],
  },
  'runs of letters, and Roman numerals': {
    readme: "squeeze('aaab') is 'a3b1'. roman() is for numbers from 1 to 3999.",
    starter: '',
    solution: `export function squeeze(text: string): string {
        let out = '', i = 0;
        while (i < text.length) {
          let j = i;
          while (text[j] === text[i]) j++;
          out += text[i] + (j - i);
          i = j;
        }
        return out;
      }
      const SIGNS: [number, string][] = [[1000, 'M'], [900, 'CM'], [500, 'D'], [400, 'CD'],
        [100, 'C'], [90, 'XC'], [50, 'L'], [40, 'XL'], [10, 'X'], [9, 'IX'], [5, 'V'], [4, 'IV'], [1, 'I']];
      export function roman(n: number): string {
        let out = '';
        for (const [value, sign] of SIGNS) while (n >= value) { out += sign; n -= value; }
        return out;
      }`,
    checks: ['squeeze()', 'roman()'],
    right: [
      [
        'while (n >= value) { out += sign; n -= value; }',
        '{ out += sign.repeat(Math.floor(n / value)); n %= value; }',
      ],
    ],
    wrong: [
      ['while (text[j]', 'if (text[j]'],
      [
        'while (text[j] === text[i]) j++;',
        'j++; if (text[j] === text[i]) j++;',
      ],
      ["[400, 'CD'],", ''],
      ["[90, 'XC'],", ''],
      ['while (n >= value)', 'if (n >= value)'],
    ],
  },
  'a playlist': {
    readme:
      'next() wraps round. songs() returns a copy. The constructor keeps a copy too, of a list that is never empty.',
    ...subclass(
      'Playlist',
      `private list: string[];
      private at = 0;
      constructor(titles: string[]) { this.list = [...titles]; }
      add(title: string) { if (!this.list.includes(title)) this.list.push(title); }
      next() { this.at = (this.at + 1) % this.list.length; }
      back() { this.at = (this.at + this.list.length - 1) % this.list.length; }
      get current() { return this.list[this.at]; }
      songs() { return this.list.slice(); }`,
    ),
    examples: "const p = new Playlist(['a', 'b']); p.songs().pop();",
    checks: [
      'the constructor of Playlist',
      'Playlist.add()',
      'Playlist.next()',
      'Playlist.back()',
      'Playlist.current',
      'Playlist.songs()',
    ],
    right: [
      [
        'this.at = (this.at + 1) % this.list.length;',
        'if (++this.at === this.list.length) this.at = 0;',
      ],
    ],
    wrong: [
      ['[...titles]', 'titles'],
      ['this.list.slice()', 'this.list'],
      ['this.at + this.list.length - 1', 'this.at - 1'],
      ['if (!this.list.includes(title)) ', ''],
    ],
  },
  'a car park with prices in pounds': {
    readme:
      'Each hour that is begun costs 1.20, up to 9 a day. The first half hour is free. Hours may be fractions. Members pay 15% less, to the nearest penny.',
    starter: '',
    solution: `export function fee(hours: number, member = false): number {
        if (hours <= 0.5) return 0;
        let cost = Math.min(Math.ceil(hours) * 1.2, 9);
        if (member) cost *= 0.85;
        return Math.round(cost * 100) / 100;
      }`,
    checks: ['fee()'],
    right: [
      ['cost *= 0.85', 'cost -= cost * 0.15'],
      ['Math.round(cost * 100) / 100', 'Number(cost.toFixed(2))'],
    ],
    wrong: [
      ['<= 0.5', '< 0.5'],
      ['Math.ceil', 'Math.round'],
      ['Math.ceil(hours)', 'hours'],
      ['member = false', 'member = true'],
      ['1.2, 9', '1.2, 10'],
    ],
  },
  'a piece that only turns near the top': {
    readme:
      'It turns only until it has fallen 5 times. A turn that is refused makes it fall.',
    ...subclass(
      'Nervous extends J',
      `private falls = 0;
      override fall() { this.falls++; super.fall(); }
      override checkAndRotate(turn: Turn = 'clockwise') {
        if (this.falls < 5 && super.checkAndRotate(turn)) return true;
        this.fall();
        return false;
      }`,
    ),
    checks: ['Nervous.fall()', 'Nervous.checkAndRotate()'],
    right: [['falls = 0', 'falls = 1', '< 5', '<= 5']],
    wrong: [
      ['< 5', '<= 5'],
      ['Rotate(turn))', 'Rotate())'],
      ['this.fall();', 'if (this.falls >= 5) this.fall();'],
    ],
  },
  'primes, and palindromes': {
    readme: 'isPalindrome() ignores capitals and spaces.',
    starter: '',
    solution: `export function isPrime(n: number) {
        for (let d = 2; d * d <= n; d++) if (n % d === 0) return false;
        return n > 1;
      }
      export function isPalindrome(text: string) {
        const bare = text.toLowerCase().replaceAll(' ', '');
        return bare === [...bare].reverse().join('');
      }`,
    checks: ['isPrime()', 'isPalindrome()'],
    right: [['d * d <= n', 'd < n']],
    wrong: [
      ['d * d <= n', 'd < n && d < 6'],
      ['replaceAll', 'replace'],
    ],
  },
  'a band of ages, which is no limit': {
    readme: 'Ages from 5 to 15 pay 2. Anyone else pays 4.',
    starter: '',
    solution:
      'export const fare = (age: number) => (age >= 5 && age < 16 ? 2 : 4);',
    checks: ['fare()'],
    right: [['< 16', '<= 15']],
    wrong: [
      ['age >= 5 && ', ''],
      ['< 16', '<= 16'],
    ],
  },
  'a game with three pauses': {
    readme:
      'pause() works three times. A pause() while it is paused, or over, does not count. pausesLeft says how many remain.',
    ...subclass(
      'Strict extends Game',
      `pausesLeft = 3;
      override pause() {
        if (this.status !== 'playing' || this.pausesLeft === 0) return;
        this.pausesLeft--;
        super.pause();
      }`,
    ),
    checks: ['Strict.pausesLeft', 'Strict.pause()'],
    right: [['pausesLeft === 0', 'pausesLeft <= 0']],
    wrong: [
      ["this.status !== 'playing' || ", ''],
      ["!== 'playing'", "=== 'paused'"],
      [' || this.pausesLeft === 0', ''],
      ['=== 0', '=== 1'],
    ],
  },
};
