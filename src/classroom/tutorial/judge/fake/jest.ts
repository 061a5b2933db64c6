import { show } from '../../../checker/sandbox/show';
import { watched } from './gaps';
import type { Say } from './messages';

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

/** Loads a spec among Jest's everyday globals, and runs its tests. */
export function runSpec(load: () => void, say: Say): void {
  const tests: [string, Body[][]][] = [];
  let scopes = [{ name: '', before: [] as Body[], after: [] as Body[] }];
  const test = (name: string, body: Body): void => {
    const names = [...scopes.slice(1).map((scope) => scope.name), name];
    const befores = scopes.map(({ before }) => before);
    const afters = scopes.map(({ after }) => after).reverse();
    tests.push([names.join(' › '), [...befores, [body], ...afters]]);
  };
  const describe = (name: string, body: Body): void => {
    scopes = [...scopes, { name, before: [], after: [] }];
    body();
    scopes = scopes.slice(0, -1);
  };
  Object.assign(globalThis, {
    test: watched(test, say),
    it: watched(test, say),
    describe: watched(describe, say),
    beforeEach: (body: Body) => scopes.at(-1)?.before.push(body),
    afterEach: (body: Body) => scopes.at(-1)?.after.push(body),
    expect: watched(expectation(say), say),
  });
  load();
  if (tests.length === 0) throw new Error('This file has no test in it yet.');

  for (const [name, bodies] of tests) {
    try {
      for (const body of bodies.flat()) body();
      say({ type: 'test', name });
    } catch (error) {
      const stack = String(Object(error).stack);
      say({ type: 'test', name, thrown: { text: show(error), stack } });
    }
  }
}

function expectation(say: Say): (received: unknown) => object {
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
  Object.setPrototypeOf(Expectation.prototype, watched({}, say));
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
