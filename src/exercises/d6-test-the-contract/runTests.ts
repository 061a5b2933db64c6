// Runs an answer's tests on one kind of scorer.
import type { Work } from 'falling-classes/checks';
import { scorerMaker } from './scorers';
import type { Fault, Scheme } from './scorers';
import type * as Testing from './starter/testing';

/** A loop may be waiting for something that this scorer will never do. */
const mostCalls = 20_000;
const mostFailures = 50;

export interface TestFailure {
  test: string;
  error: Error;
  /** The same for each failure of one `expect`, on any scorer. */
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
  const testing = fresh.exportsOf('testing.ts');
  const tests = fresh.get<Testing.Test[]>('testing.ts', 'tests');
  const expect = fresh.get<typeof Testing.expect>('testing.ts', 'expect');
  const run: TestRun = { failures: [], results: [] };

  for (const [index, { name, run: body }] of [...tests].entries()) {
    const returned: number[] = [];
    let failed = 0;
    const note = (thrown: unknown): void => {
      const error = thrown instanceof Error ? thrown : new Error(`${thrown}`);
      run.failures.push({ test: name, error, site: `${index} ${error.stack}` });
    };
    const onFailure = (thrown: unknown): void => {
      if (++failed > mostFailures) throw thrown;
      note(thrown);
    };
    testing.expect = (actual: number) => catching(expect(actual), onFailure);
    const newScorer = scorerMaker(scheme, fault);
    try {
      body(() => noting(newScorer(), returned));
    } catch (thrown) {
      note(thrown);
    }
    run.results.push({ test: name, returned });
  }
  return run;
}

/** The same methods, which report what they throw and carry on. */
function catching(methods: object, report: (thrown: unknown) => void): object {
  const method = (key: string | symbol) => (wanted: unknown) => {
    try {
      Reflect.get(methods, key)(wanted);
    } catch (thrown) {
      report(thrown);
    }
  };
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? method(key) : undefined),
  });
}

function noting(scorer: Testing.Scorer, returned: number[]): Testing.Scorer {
  const note = (result: number): number => {
    if (returned.push(result) <= mostCalls) return result;
    throw new Error(`it was stopped after ${mostCalls} calls`);
  };
  return {
    record: (lines) => note(scorer.record(lines)),
    total: () => note(scorer.total()),
    reset: () => scorer.reset(),
  };
}
