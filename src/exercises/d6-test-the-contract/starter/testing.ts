// This file is finished, for scorerTests.ts to use.

/** The types are here. The promises are in the task. */
export interface Scorer {
  record(lines: number): number;
  total(): number;
  reset(): void;
}

export interface Test {
  name: string;
  run(newScorer: () => Scorer): void;
}

/** The checker runs all of these, on each kind of scorer. */
export const tests: Test[] = [];

export function test(name: string, run: Test['run']): void {
  tests.push({ name, run });
}

/** Each of its methods throws unless the value is as expected. */
export function expect(actual: number | boolean) {
  const check = (isSo: boolean, wanted: string): void => {
    if (!isSo) throw new Error(`expected ${wanted}, but got ${actual}`);
  };
  return {
    toBe(wanted: number | boolean): void {
      check(actual === wanted, `${wanted}`);
    },
    toBeGreaterThan(limit: number): void {
      check(Number(actual) > limit, `more than ${limit}`);
    },
    toBeGreaterThanOrEqual(limit: number): void {
      check(Number(actual) >= limit, `${limit} or more`);
    },
  };
}
