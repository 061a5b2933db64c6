import { show } from '../../../checker/sandbox/show';
import { watched } from './gaps';
import type { SendMessage } from './messages';

type Body = () => unknown;
/** Each is given what was received, and then what was expected. */
type Matcher = (received: never, expected: never, more: never) => boolean;

const matchers: Record<string, Matcher> = {
  toBe: Object.is,
  toEqual: equals,
  toStrictEqual: equals,
  toBeLessThan: (a: number, b: number) => a < b,
  toBeLessThanOrEqual: (a: number, b: number) => a <= b,
  toBeGreaterThan: (a: number, b: number) => a > b,
  toBeGreaterThanOrEqual: (a: number, b: number) => a >= b,
  toBeCloseTo: (a: number, b: number, digits = 2) =>
    Math.abs(a - b) < 10 ** -digits / 2,
  toBeTruthy: Boolean,
  toBeFalsy: (a) => !a,
  toBeNull: (a) => a === null,
  toBeDefined: (a) => a !== undefined,
  toBeUndefined: (a) => a === undefined,
  toBeInstanceOf: (a: object, type: ErrorConstructor) => a instanceof type,
  toHaveLength: (a: unknown[], length: number) => a.length === length,
  toContain: (a: string, item: string) =>
    (typeof a === 'string' ? a : [...(a as string[])]).includes(item),
  toContainEqual: (a: unknown[], b) => [...a].some((item) => equals(item, b)),
  toMatch: fits,
  toThrow(body: Body, wanted: string | RegExp | ErrorConstructor = '') {
    try {
      body();
      return false;
    } catch (error) {
      if (typeof wanted === 'function') return error instanceof wanted;
      return fits(String(Object(error).message ?? error), wanted);
    }
  },
};

export interface SpecTest {
  name: string;
  /** Throws if the test fails. */
  run(): void;
}

type Declare = (name: string, body: (...row: unknown[]) => unknown) => void;

/** Loads a spec among Jest's everyday globals, and returns its tests. */
export function collectTests(load: () => void, send: SendMessage): SpecTest[] {
  const tests: SpecTest[] = [];
  let scopes = [{ name: '', before: [] as Body[], after: [] as Body[] }];
  const test: Declare = (name, body) => {
    const names = [...scopes.slice(1).map((scope) => scope.name), name];
    const befores = scopes.map(({ before }) => before);
    const afters = scopes.map(({ after }) => after).reverse();
    const run = (): void => {
      send({ type: 'progress' });
      for (const part of [...befores.flat(), body, ...afters.flat()]) part();
    };
    tests.push({ name: names.join(' › '), run });
  };
  const describe: Declare = (name, body) => {
    scopes = [...scopes, { name, before: [], after: [] }];
    body();
    scopes = scopes.slice(0, -1);
  };
  Object.assign(globalThis, {
    test: watched(withEach(test), send),
    it: watched(withEach(test), send),
    describe: watched(withEach(describe), send),
    beforeAll: (body: Body) => scopes.at(-1)?.before.unshift(once(body)),
    beforeEach: (body: Body) => scopes.at(-1)?.before.push(body),
    afterEach: (body: Body) => scopes.at(-1)?.after.push(body),
    expect: watched(expectation(send), send),
  });
  load();
  if (tests.length === 0) throw new Error('This file has no test in it yet.');
  return tests;
}

function once(body: Body): Body {
  let hasRun = false;
  return () => {
    if (!hasRun) body();
    hasRun = true;
  };
}

function withEach(declare: Declare): Declare {
  const each =
    (rows: unknown[]): Declare =>
    (title, body) => {
      rows.forEach((row, index) => {
        const values = Array.isArray(row) ? row : [row];
        declare(titleOfRow(title, values, index), () => body(...values));
      });
    };
  return Object.assign(declare, { each });
}

/** Fills in Jest's placeholders, such as %s, %# and $name. */
function titleOfRow(title: string, values: unknown[], index: number): string {
  const unused = [...values];
  const first = Object(values[0]);
  return title.replace(/%[sdifjop#$%]|\$#|\$\w+/g, (mark) => {
    if (mark === '%%') return '%';
    if (mark === '%#' || mark === '$#') return String(index);
    if (mark === '%$') return String(index + 1);
    if (mark.startsWith('%')) return show(unused.shift());
    const field = mark.slice(1);
    return field in first ? show(first[field]) : mark;
  });
}

function expectation(send: SendMessage): (received: unknown) => object {
  class Expectation {
    constructor(
      readonly received: unknown,
      readonly wanted = true,
    ) {}

    get not(): Expectation {
      return new Expectation(this.received, false);
    }
  }
  for (const [name, matcher] of Object.entries(matchers)) {
    const isPlain = ['toBe', 'toEqual'].includes(name);
    const words = name.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`);
    function check(this: Expectation, ...given: unknown[]): void {
      const { received, wanted } = this;
      if (Reflect.apply(matcher, null, [received, ...given]) === wanted) return;
      const expected = [
        !wanted && 'not',
        !isPlain && words,
        ...given.map(quote),
      ];
      const error = new Error(
        `${expected.filter(Boolean).join(' ')}\nReceived: ${quote(received)}`,
      );
      throw Object.assign(error, { name: 'Expected' });
    }
    Object.assign(Expectation.prototype, { [name]: check });
  }
  Object.setPrototypeOf(Expectation.prototype, watched({}, send));
  return (received) => new Expectation(received);
}

function quote(value: unknown): string {
  return typeof value === 'string' ? JSON.stringify(value) : show(value);
}

function fits(text: string, wanted: string | RegExp): boolean {
  return typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
}

function equals(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || a === b) {
    return Object.is(a, b);
  }
  if (Symbol.iterator in a || Symbol.iterator in b) {
    if (a.constructor !== b.constructor) return false;
    const [these, those] = [a, b].map((each) => [...(each as unknown[])]);
    const isSame = (item: unknown, at: number): boolean =>
      Array.isArray(a)
        ? equals(item, those[at])
        : those.some((other) => equals(item, other));
    return these.length === those.length && these.every(isSame);
  }
  return Object.keys({ ...a, ...b }).every((key) =>
    equals(Reflect.get(a, key), Reflect.get(b, key)),
  );
}
