// This file is finished, for scorerTests.ts to use.

/** The types are here. The promises are in the task. */
export interface Scorer {
  record(lines: number): number;
  total(): number;
  reset(): void;
}

/** A function that makes a new scorer each time that it is called. */
export type ScorerMaker = () => Scorer;

/** Throws unless the condition is true. */
export function expect(condition: boolean, promise: string): void {
  if (!condition) throw new Error(`Expected that ${promise}.`);
}

/** Throws unless the two numbers are equal. */
export function expectEqual(actual: number, expected: number): void {
  if (actual === expected) return;
  throw new Error(`Expected ${expected}, but got ${actual}.`);
}
