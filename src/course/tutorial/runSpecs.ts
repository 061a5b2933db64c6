import { attempt, endless, runFile } from './run';
import type { Files } from './Step';

export interface SpecRun {
  passed: number;
  failures: { name: string; message: string }[];
  /** What the tests gave to console.log. */
  printed: string[];
}

/** The four matchers that the tutorial uses, for where there is no Jest. */
function plainExpect(received: number): object {
  const show = (value: unknown): string => JSON.stringify(value);
  const matcher =
    (word: string, holds: (expected: number) => boolean) =>
    (expected: number): void => {
      if (holds(expected)) return;
      throw new Error(
        `Expected ${word}${show(expected)}, but got ${show(received)}.`,
      );
    };
  return {
    toBe: matcher('', (expected) => Object.is(received, expected)),
    toEqual: matcher('', (expected) => show(received) === show(expected)),
    toBeLessThan: matcher('less than ', (limit) => received < limit),
    toBeGreaterThan: matcher('more than ', (limit) => received > limit),
  };
}

/** Runs the project's spec files. */
export function runSpecs(files: Files, expect: unknown = plainExpect): SpecRun {
  const run: SpecRun = { passed: 0, failures: [], printed: [] };
  const tests: [string, () => void][] = [];
  const globals = {
    expect,
    test: (name: string, body: () => void) => tests.push([name, body]),
    console: { ...silence, log: (text: string) => run.printed.push(text) },
  };

  for (const path of Object.keys(files)) {
    if (!path.endsWith('.spec.ts')) continue;
    const message = attempt(() => runFile(files, path, { ...globals }));
    if (message) run.failures.push({ name: path, message });
    if (message === endless) return run;
  }
  for (const [name, body] of tests) {
    const message = attempt(body);
    if (message) run.failures.push({ name, message });
    else run.passed += 1;
    // The other tests would most likely run into the same loop.
    if (message === endless) break;
  }
  return run;
}

const silence = Object.fromEntries(
  Object.keys(console).map((name) => [name, (): void => {}]),
);
