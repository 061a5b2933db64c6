import { marksFor } from '../../src/checker/marks';
import type { Verdict } from '../../src/checker/Verdict';
import type { Exercise } from '../../src/checker/curriculum';
import { exercise } from './support/course';

// Its starter fails four checks and passes the fifth.
const checks = [true, true, true, true, false].map((earns) => ({ earns }));
const kite = { points: 1, checks } as Exercise;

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

test.each([
  [0.75, verdict('passed', '+++++')],
  [0.56, verdict('failed', '+++-+')],
  [0.45, verdict('failed', '+++-+', 1)],
  [0, verdict('untouched', '----+')],
])('with a mend, earns %d', (marks, copy) => {
  const mend = { ...copy, slips: [], files: {} };
  expect(marksFor(kite, { ...copy, status: 'failed', mend })).toBe(marks);
});

test('predictions carry no marks', () => {
  expect(marksFor(exercise(1), verdict('passed', '+'.repeat(9)))).toBe(0);
  expect(marksFor(exercise(4), verdict('failed', '++-+'.repeat(3)))).toBe(0);
});
