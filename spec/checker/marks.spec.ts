import { marksFor } from '../../src/checker/marks';
import type { Verdict } from '../../src/checker/Verdict';
import { exercise } from './support/course';

// Its starter fails four checks and passes the fifth.
const kite = exercise(5);

function verdict(status: string, results: string, typeErrors = 0) {
  const names = { '+': 'passed', '-': 'failed', '?': 'skipped' };
  return {
    status,
    typeErrors: Array(typeErrors).fill({}),
    checks: [...results].map((result) => ({ status: names[result] })),
  } as Verdict;
}

test.each([
  [1, verdict('passed', '+++++')],
  [0, verdict('untouched', '----+')],
  [0, verdict('failed', '----+')],
  [0.75, verdict('failed', '+++-+')],
  [0.6, verdict('failed', '+++-+', 3)],
  [0.8, verdict('failed', '++++-')],
  [0.75, verdict('failed', '+++++', 1)],
  [0.2, verdict('failed', '+????')],
])('earns %d (case %#)', (marks, given) => {
  expect(marksFor(kite, given)).toBe(marks);
});

test('predictions carry no marks', () => {
  expect(marksFor(exercise(1), verdict('passed', '+++'))).toBe(0);
  expect(marksFor(exercise(4), verdict('failed', '++-+'))).toBe(0);
});
