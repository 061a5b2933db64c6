// Runs an answer's tests on one kind of scorer.
import type { Work } from 'falling-classes/checks';
import { scorerMaker } from './scorers';
import type { Fault, Scheme } from './scorers';
import type { Scorer, ScorerMaker } from './starter/helpers';

/** A loop may be waiting for something that this scorer will never do. */
const mostCalls = 20_000;
const mostFailures = 50;

type Test = (newScorer: ScorerMaker) => void;
type Expect = (...values: unknown[]) => void;

export interface TestFailure {
  test: string;
  error: Error;
  /** The same for each failure of one line, on any scorer. */
  site: string;
}

export interface TestRun {
  failures: TestFailure[];
  /** For each test, its name and all that the scorers returned to it. */
  results: { test: string; returned: number[] }[];
}

/**
 * The answer is loaded anew, so that no count says which scorer this is. A
 * test goes on after a failed `expect`, so that a wrong one hides no others.
 */
export function runTests(work: Work, scheme: Scheme, fault?: Fault): TestRun {
  const fresh = work.afresh();
  const helpers = fresh.exportsOf('helpers.ts');
  const usual = { ...helpers } as Record<string, Expect>;
  const run: TestRun = { failures: [], results: [] };

  for (const [test, body] of testsIn(fresh)) {
    const returned: number[] = [];
    const before = run.failures.length;
    const note = (thrown: unknown): void => {
      const error = thrown instanceof Error ? thrown : new Error(`${thrown}`);
      run.failures.push({ test, error, site: `${test} ${error.stack}` });
    };
    for (const name of ['expect', 'expectEqual']) {
      helpers[name] = (...values: unknown[]) => {
        try {
          usual[name](...values);
        } catch (thrown) {
          if (run.failures.length - before >= mostFailures) throw thrown;
          note(thrown);
        }
      };
    }
    const newScorer = scorerMaker(scheme, fault);
    try {
      body(() => noting(newScorer(), returned));
    } catch (thrown) {
      note(thrown);
    }
    run.results.push({ test, returned });
  }
  return run;
}

export function testsIn(work: Work): [name: string, test: Test][] {
  return Object.entries(work.exportsOf('scorerTests.ts')).filter(
    (entry): entry is [string, Test] =>
      /^test/i.test(entry[0]) && typeof entry[1] === 'function',
  );
}

function noting(scorer: Scorer, returned: number[]): Scorer {
  const note = (result: number): number => {
    if (returned.push(result) <= mostCalls) return result;
    throw new Error(`It was stopped after ${mostCalls} calls.`);
  };
  return {
    record: (lines) => note(scorer.record(lines)),
    total: () => note(scorer.total()),
    reset: () => scorer.reset(),
  };
}
