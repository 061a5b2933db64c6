import { marksFor } from '../../../src/classroom/checker/marks';
import type { Verdict } from '../../../src/classroom/checker/Verdict';
import type { Exercise } from '../../../src/classroom/checker/Course';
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
])('with a fix, earns %d', (marks, copy) => {
  const fix = { ...copy, typos: [], files: {} };
  expect(marksFor(kite, { ...copy, status: 'failed', fix })).toBe(marks);
});

test('predictions carry no marks', () => {
  expect(marksFor(exercise(1), verdict('passed', '+'.repeat(9)))).toBe(0);
  expect(marksFor(exercise(4), verdict('failed', '++-+'.repeat(3)))).toBe(0);
});
