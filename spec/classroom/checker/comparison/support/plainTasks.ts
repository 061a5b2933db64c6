import { subclass } from './Task';
import type { Task } from './Task';

const account = `export class Account {
  protected money = 0;
  balance(): number { return this.money; }
  deposit(amount: number): void { this.money += amount; }
  withdraw(amount: number): boolean {
    if (amount > this.money) return false;
    this.money -= amount;
    return true;
  }
}`;

const book = `export class Book {
  constructor(readonly title: string, readonly pages: number) {}
}`;

const shape = `export abstract class Shape {
  abstract area(): number;
  describe(): string { return 'area ' + this.area().toFixed(1); }
}`;

export const plainTasks: Record<string, Task> = {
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
    checks: ['Box extends Shape', 'the constructor of Box', 'Box.area()'],
    right: [['this.width * this.height', 'this.height * this.width']],
    wrong: [
      ['* this.height', '* this.width'],
      ['* this.height', '+ this.height'],
    ],
  },
  'a limit on withdrawals': {
    ...subclass(
      'Savings extends Account',
      `override withdraw(amount: number): boolean {
        if (amount > 10_000) return false;
        return super.withdraw(amount);
      }`,
      account,
    ),
    checks: ['Savings.withdraw()'],
    right: [
      [
        'if (amount > 10_000) return false;',
        '',
        'return super.',
        'return amount <= 1e4 && super.',
      ],
      ['amount > 10_000', 'amount <= 0 || amount > 10_000'],
    ],
    wrong: [
      ['> 10_000', '>= 10_000'],
      ['10_000', '1000'],
      ['10_000', '10_001'],
      [
        'if (amount > 10_000) return false;',
        'if (amount > 10_000) { super.withdraw(amount); return false; }',
      ],
    ],
  },
  'a list of objects': {
    ...subclass(
      'Shelf',
      `private books: Book[] = [];
      add(book: Book): void {
        if (!this.books.includes(book)) this.books.push(book);
      }
      count(): number { return this.books.length; }
      longest(): Book | undefined {
        let best: Book | undefined;
        for (const book of this.books) {
          if (!best || book.pages > best.pages) best = book;
        }
        return best;
      }`,
      book,
    ),
    checks: ['Shelf.add()', 'Shelf.count()', 'Shelf.longest()'],
    right: [
      [
        'let best',
        'return [...this.books].sort((a, b) => b.pages - a.pages)[0]; }\nunused() { let best',
      ],
      [
        'if (!this.books.includes(book)) this.books.push(book);',
        'this.books = [...new Set([...this.books, book])];',
      ],
    ],
    wrong: [
      ['if (!this.books.includes(book)) ', ''],
      ['> best.pages', '>= best.pages'],
      ['.push(', '.unshift('],
      [
        'this.books.includes(book)',
        'this.books.some((b) => b.pages === book.pages)',
      ],
      [
        'private books: Book[] = [];',
        'static all: Book[] = []; private books = Shelf.all;',
      ],
    ],
  },
  'a function of a list': {
    starter: 'export function median(values: number[]): number { return 0; }',
    solution: `export function median(values: number[]): number {
      const sorted = [...values].sort((a, b) => a - b);
      const half = Math.floor(sorted.length / 2);
      if (sorted.length % 2 === 1) return sorted[half];
      return (sorted[half - 1] + sorted[half]) / 2;
    }`,
    checks: ['median()'],
    right: [
      ['[...values]', 'values.slice()'],
      [
        'const half',
        "if (values.length === 0) throw new Error('Empty.');\nconst half",
      ],
    ],
    wrong: [
      ['[...values]', 'values'],
      ['(a, b) => a - b', ''],
      ['[...values]', '[...new Set(values)]'],
      ['sorted.length % 2 === 1', 'half >= 0'],
    ],
  },
  'a circle, of which nobody said what 0 means': {
    readme: 'A Circle is a Shape.',
    starter: shape,
    solution: `${shape}
    export class Circle extends Shape {
      constructor(private radius: number) { super(); }
      override area(): number { return Math.PI * this.radius ** 2; }
    }
    export function total(shapes: Shape[]): number {
      return shapes.reduce((sum, shape) => sum + shape.area(), 0);
    }`,
    checks: [
      'Circle extends Shape',
      'the constructor of Circle',
      'Circle.area()',
      'total()',
    ],
    right: [
      ['super();', "super(); if (radius <= 0) throw new Error('Too small.');"],
      ['Math.PI * this.radius ** 2', 'this.radius * this.radius * Math.PI'],
    ],
    wrong: [
      ['** 2', '* 2'],
      ['Math.PI', '3.14'],
      ['area(), 0)', 'area(), 1)'],
      ['sum + shape.area()', 'Math.max(sum, shape.area())'],
    ],
  },
  'a constructor that refuses': {
    readme: 'It throws a RangeError. It has a getter and a setter for rate.',
    ...subclass(
      'Loan',
      `#rate = 1;
      constructor(rate: number) { this.rate = rate; }
      get rate(): number { return this.#rate; }
      set rate(value: number) {
        if (value < 0 || value > 100) throw new RangeError('No such rate.');
        this.#rate = value;
      }`,
    ),
    checks: ['the constructor of Loan', 'Loan.rate', 'setting Loan.rate'],
    right: [['No such rate.', 'Bad.']],
    wrong: [
      ['value < 0', 'value <= 0'],
      ['value < 0 || ', ''],
      ['> 100', '>= 100'],
      ['RangeError', 'Error'],
      ['{ this.rate = rate; }', '{ this.#rate = rate; }'],
      ['if (value', 'this.#rate = value; if (value'],
    ],
  },
  strings: {
    starter: `export function initials(name: string): string { return ''; }
      export function isPalindrome(text: string): boolean { return false; }
      export function shorten(text: string): string { return ''; }`,
    solution: `export function initials(name: string): string {
        return name.split(' ').map((word) => word[0].toUpperCase()).join('.');
      }
      export function isPalindrome(text: string): boolean {
        const lower = text.toLowerCase();
        return lower === [...lower].reverse().join('');
      }
      export function shorten(text: string): string {
        return text.length > 12 ? text.slice(0, 9) + '...' : text;
      }`,
    checks: ['initials()', 'isPalindrome()', 'shorten()'],
    right: [
      ["split(' ')", 'trim().split(/\\s+/)'],
      ['toLowerCase', 'toUpperCase'],
    ],
    wrong: [
      ["split(' ')", "split(' ', 2)"],
      ['.toUpperCase()', ''],
      ['.toLowerCase()', ''],
      ["lower === [...lower].reverse().join('')", 'lower[0] === lower.at(-1)'],
      ['> 12', '>= 12'],
      ['> 12', '> 13'],
    ],
  },
  maps: {
    ...subclass(
      'Stock',
      `private counts = new Map<string, number>();
      add(item: string, amount: number): void {
        this.counts.set(item, this.countOf(item) + amount);
      }
      take(item: string, amount: number): boolean {
        const left = this.countOf(item) - amount;
        if (left < 0) return false;
        if (left === 0) this.counts.delete(item);
        else this.counts.set(item, left);
        return true;
      }
      countOf(item: string): number { return this.counts.get(item) ?? 0; }
      items(): string[] { return [...this.counts.keys()].sort(); }`,
    ),
    checks: ['Stock.add()', 'Stock.take()', 'Stock.countOf()', 'Stock.items()'],
    right: [
      [
        'this.counts.delete(item);',
        'this.counts.set(item, 0);',
        '.keys()]',
        '.keys()].filter((k) => this.countOf(k) > 0)',
      ],
    ],
    wrong: [
      ['this.countOf(item) + amount', 'amount'],
      ['left < 0', 'left <= 0'],
      ['this.counts.delete(item);', 'this.counts.set(item, 0);'],
      ['.sort()', ''],
      ['else this.counts.set(item, left);', ''],
      [
        'if (left < 0) return false;',
        'if (left < 0) { this.counts.delete(item); return false; }',
      ],
    ],
  },
  'a stack that throws': {
    ...subclass(
      'Stack<Item>',
      `private items: Item[] = [];
      push(item: Item): void {
        if (this.items.length === 8) throw new Error('Full.');
        this.items.push(item);
      }
      pop(): Item {
        const top = this.peek();
        this.items.pop();
        return top;
      }
      peek(): Item {
        if (this.size === 0) throw new Error('Empty.');
        return this.items[this.items.length - 1];
      }
      get size(): number { return this.items.length; }`,
    ),
    checks: ['Stack.push()', 'Stack.pop()', 'Stack.peek()', 'Stack.size'],
    right: [
      [
        'this.items.push(',
        'this.items.unshift(',
        'this.items.pop(',
        'this.items.shift(',
        '[this.items.length - 1]',
        '[0]',
      ],
    ],
    wrong: [
      ['=== 8', '=== 9'],
      ['this.items.pop(', 'this.items.shift('],
      ["if (this.size === 0) throw new Error('Empty.');", ''],
      ['this.peek();', 'this.items[this.size - 1];'],
      [
        "if (this.items.length === 8) throw new Error('Full.');",
        '',
        'this.items.push(item);',
        "if (this.items.push(item) > 8) throw new Error('Full.');",
      ],
    ],
  },
  'a static counter': {
    ...subclass(
      'Ticket',
      `private static made = 0;
      readonly number = ++Ticket.made;
      static issued(): number { return Ticket.made; }
      static reset(): void { Ticket.made = 0; }`,
    ),
    checks: ['Ticket.number', 'Ticket.issued()', 'Ticket.reset()'],
    right: [
      [
        'readonly number = ++Ticket.made;',
        'readonly number: number; constructor() { Ticket.made += 1; this.number = Ticket.made; }',
      ],
    ],
    wrong: [
      ['++Ticket.made', 'Ticket.made++'],
      ['++Ticket.made', '(Ticket.made = 1)'],
      ['{ Ticket.made = 0; }', '{}'],
      [
        'readonly number = ++Ticket.made;',
        'x = ++Ticket.made; get number() { return Ticket.made; }',
      ],
    ],
  },
  'an interface': {
    readme:
      'Half and Voucher implement Discount. A Voucher never goes below 0.',
    starter: 'export interface Discount { apply(price: number): number; }',
    solution: `export interface Discount { apply(price: number): number; }
      export class Half implements Discount {
        apply(price: number): number { return price / 2; }
      }
      export class Voucher implements Discount {
        constructor(private value: number) {}
        apply(price: number): number { return Math.max(0, price - this.value); }
      }
      export function finalPrice(price: number, discounts: Discount[]): number {
        for (const each of discounts) price = each.apply(price);
        return price;
      }`,
    checks: [
      'Half implements Discount',
      'Voucher implements Discount',
      'Half.apply()',
      'the constructor of Voucher',
      'Voucher.apply()',
      'finalPrice()',
    ],
    right: [
      ['price / 2', 'price * 0.5'],
      [
        'Math.max(0, price - this.value)',
        'price > this.value ? price - this.value : 0',
      ],
    ],
    wrong: [
      ['price / 2', 'Math.floor(price / 2)'],
      ['Math.max(0, price - this.value)', 'price - this.value'],
      ['of discounts', 'of [...discounts].reverse()'],
      ['Half implements Discount', 'Half'],
    ],
  },
  'one account and another': {
    ...subclass(
      'Current extends Account',
      `transfer(to: Account, amount: number): boolean {
        if (!this.withdraw(amount)) return false;
        to.deposit(amount);
        return true;
      }`,
      account,
    ),
    checks: ['Current.transfer()'],
    right: [
      [
        '!this.withdraw(amount)) return false;',
        'amount > this.balance()) return false; this.money -= amount;',
      ],
    ],
    wrong: [
      ['to.deposit(amount);', ''],
      [
        'if (!this',
        'to.deposit(amount); if (!this',
        'to.deposit(amount);\n',
        '\n',
      ],
      ['!this.withdraw(amount)', 'amount > this.balance()'],
    ],
  },
  'a function that takes a function, with examples': {
    starter:
      'export function countIf(all: number[], test: (n: number) => boolean): number { return 0; }',
    solution: `export function countIf(all: number[], test: (n: number) => boolean): number {
      return all.filter(test).length;
    }`,
    examples: `const isBig = (n: number) => n > 2;
      console.log(countIf([5, 1, 3, 4], isBig));
      for (const n of [0, 9]) countIf([n], isBig);`,
    checks: ['countIf()'],
    right: [
      [
        'all.filter(test).length',
        'all.reduce((sum, n) => sum + Number(test(n)), 0)',
      ],
    ],
    wrong: [
      ['.filter(test)', ''],
      ['all.filter(test).length', 'all.findIndex(test) + 1'],
    ],
  },
  'a common parent, and nothing else': {
    readme: 'Move greet() up into an abstract class Pet.',
    starter: `export class Dog { greet(): string { return 'I say ' + this.sound(); } sound(): string { return 'woof'; } }
      export class Cat { greet(): string { return 'I say ' + this.sound(); } sound(): string { return 'mew'; } }`,
    solution: `export abstract class Pet {
        greet(): string { return 'I say ' + this.sound(); }
        abstract sound(): string;
      }
      export class Dog extends Pet { sound(): string { return 'woof'; } }
      export class Cat extends Pet { sound(): string { return 'mew'; } }`,
    checks: [
      'Pet is abstract',
      'Pet requires sound',
      'Dog extends Pet',
      'Cat extends Pet',
      'Dog inherits greet()',
      'Cat inherits greet()',
      'Pet.greet()',
    ],
    right: [["'I say ' + this.sound()", '`I say ${this.sound()}`']],
    wrong: [
      ['Cat extends Pet {', "Cat { greet() { return 'I say mew'; }"],
      [
        'Cat extends Pet {',
        "Cat extends Pet { override greet() { return 'I say mew'; }",
      ],
      ["'I say '", "'I said '"],
    ],
  },
  'a parent that should be held': {
    readme: 'A Jar should hold an Account, and not be one.',
    starter: `${account}
      export class Jar extends Account { save(): void { this.deposit(5); } }`,
    solution: `${account}
      export class Jar {
        private readonly inside = new Account();
        save(): void { this.inside.deposit(5); }
        balance(): number { return this.inside.balance(); }
      }`,
    checks: [
      'Jar holds its Account',
      'Jar no longer extends Account',
      'Jar.save()',
      'Jar.balance()',
    ],
    right: [
      [
        'private readonly inside =',
        '#other =',
        'this.inside.d',
        'this.#other.d',
        'this.inside.b',
        'this.#other.b',
      ],
    ],
    wrong: [
      [
        'class Jar {',
        'class Jar extends Account {',
        'balance(): number { return this.inside',
        'override balance(): number { return this.inside',
      ],
      [
        'new Account()',
        '{ n: 0 }',
        'inside.deposit(5)',
        'inside.n += 5',
        'inside.balance()',
        'inside.n',
      ],
    ],
  },
  'a field that should be private': {
    readme: 'Make ticks private.',
    starter:
      'export class Clock { ticks = 0; tick(): void { this.ticks += 1; } read(): number { return this.ticks; } }',
    solution:
      'export class Clock { private ticks = 0; tick(): void { this.ticks += 1; } read(): number { return this.ticks; } }',
    checks: ['Clock hides ticks', 'Clock.tick()', 'Clock.read()'],
    right: [
      [
        'private ticks',
        '#n',
        'this.ticks +',
        'this.#n +',
        'this.ticks;',
        'this.#n;',
      ],
    ],
    wrong: [
      ['private ticks = 0;', 'ticks = 0; unused = 1;'],
      ['+= 1', '+= 2'],
    ],
  },
};
