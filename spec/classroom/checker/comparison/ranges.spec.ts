import ts from 'typescript';
import {
  endless,
  rangesIn,
} from '../../../../src/classroom/checker/comparison/ranges';

function rangeOf(task: string, name: string, body = '') {
  const code = `function f(${name}: number) { ${body} }`;
  const source = ts.createSourceFile(
    'f.ts',
    code,
    ts.ScriptTarget.ES2022,
    true,
  );
  return rangesIn(task, [source]).get(name);
}

test.each([
  ['Marks run from 0 to 100.', 'mark', [0, 100]],
  ['The `month` is a whole number\r\nbetween 1 and 12.', 'month', [1, 12]],
  ['Give it an **age** (0–120).', 'age', [0, 120]],
  ['Rows and columns are 0-2.', 'col', [0, 2]],
  ['Temperatures go from -40 to 1,200.', 'temps', [-40, 1200]],
  ['Income is 0 or more.', 'income', [0, endless]],
  ['A reading can be negative.', 'readings', [-endless, endless]],
])('%j limits %s', (task, name, limits) => {
  expect(rangeOf(task, name)?.limits).toEqual(limits);
});

test.each([
  ['Given a score, return a grade from 1 to 9.', 'score'],
  ['An amount cannot be negative.', 'amount'],
  ['Rows 2 and 3 are free.', 'row'],
  ['Numbers from 1 to 5 are small.', 'n'],
])('%j says nothing of %s', (task, name) => {
  expect(rangeOf(task, name)).toBeUndefined();
});

test.each([
  ['return level >= 5 && level < 16;', [-endless, endless]],
  ['return Math.min(level, 15);', [5, endless]],
  ['return level % 16;', [5, 15]],
  ['let lowest = 15;', [5, 15]],
])(
  'an end is no limit if the solution has that boundary: %s',
  (body, limits) => {
    expect(rangeOf('Levels from 5 to 15.', 'level', body)?.limits).toEqual(
      limits,
    );
  },
);

test('only a range within 0 and 1 is one of fractions', () => {
  expect(rangeOf('A rate from 0 to 1.', 'rate')?.allowed).toEqual([0.25, 0.5]);
  expect(rangeOf('Players 1 to 2.', 'player')?.allowed).toEqual([1, 2]);
});
