import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CheckerFault } from '../../../src/checker/CheckerClient';
import { gradesCsv } from '../../../src/course/grading/csv';
import { feedbackName } from '../../../src/course/grading/feedback';
import { mark } from '../../../src/course/grading/mark';
import { Progress } from '../../../src/apps/cli/grade/ProgressLine';
import { Mistakes } from '../../../src/course/report/mistakes';
import { style } from '../../../src/course/report/style';
import { totalOf } from '../../../src/course/grading/Row';
import type { Marked, Row } from '../../../src/course/grading/Row';
import { exercise } from '../../checker/support/course';
import { kite } from './support/downloads';

const student = { name: 'Ada', id: '', source: '', notes: [], doubts: [] };

describe('grades.csv', () => {
  const line = (name, decimalComma = false) => {
    const cells: Row['cells'] = [{ status: 'failed', marks: 0.75 }];
    const row = { ...student, name, isRead: true, cells };
    return gradesCsv([row], [kite], decimalComma).split('\r\n')[1];
  };

  test.each([
    ['Adams, "Zo" 李', '"Adams, ""Zo"" 李"'],
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['a;=1+1', `"a;'=1+1"`],
  ])('writes the name %s as text', (name, cell) => {
    expect(line(name)).toBe(`${cell},,,0.75,0.75,`);
  });

  test('can have decimal commas', () => {
    expect(line('Ada', true)).toBe('Ada;;;0,75;0,75;');
  });
});

test('feedback files have names that are safe and unique', () => {
  const taken = new Set<string>();
  const names = [
    'Zoë',
    'ZOË',
    '../../x',
    'CON',
    'nul.',
    '???',
    '𠮷'.repeat(99),
  ];
  expect(names.map((name) => feedbackName({ name, id: '' }, taken))).toEqual([
    'Zoë.txt',
    'ZOË_2.txt',
    'x.txt',
    'CON-student.txt',
    'nul-student.txt',
    'student.txt',
    `${'𠮷'.repeat(40)}.txt`,
  ]);
});

test("a fault of the checker's is a blank, and never a zero", async () => {
  const answers = new Map([[kite.id, kite.solution]]);
  const check = () => Promise.reject(new CheckerFault('It broke.'));
  const { row } = await mark({ ...student, answers }, [kite], { check });
  expect(row.cells).toEqual([{ status: 'unchecked' }]);
  expect(totalOf(row)).toBeUndefined();
  expect(row.notes).toEqual([`${kite.id} must be marked by hand. It broke.`]);
});

const failing = (...headlines) => {
  const checks = headlines.map((headline) => ({ failure: { headline } }));
  const verdict = { status: 'failed', typeErrors: [], checks };
  return { exercise: kite, verdict, files: {} } as unknown as Marked;
};

test('a mistake counts once for each student, whatever the direction', () => {
  const mistakes = new Mistakes();
  mistakes.add(2, failing('hit (direction: up)', 'hit (direction: down)'));
  mistakes.add(0, failing('refused', 'and so it never landed'));
  mistakes.add(1, failing('hit (direction: left)'));
  expect(mistakes.commonest()).toMatchObject([
    { example: { headline: 'hit' }, students: [1, 2] },
    { example: { headline: 'refused' }, students: [0] },
  ]);
});

test('each wrong prediction is counted by itself', () => {
  const mistakes = new Mistakes();
  ['a is not 1\nb is not 2', 'b is not 2'].forEach((headline, student) =>
    mistakes.add(student, { ...failing(headline), exercise: exercise(1) }),
  );
  expect(mistakes.commonest()).toMatchObject([
    { example: { headline: 'b is not 2' }, students: [0, 1] },
    { example: { headline: 'a is not 1' }, students: [0] },
  ]);
});

test.each([
  [true, 50, /^\r\[#{12}-{12}\] 25 of 50 students +\r$/],
  [false, 10, /^\[#{12}-{12}\] 25 of 50 students\n$/],
])('the progress bar, in a terminal: %s', (isTTY, writes, halfWay) => {
  const written: string[] = [];
  const progress = new Progress({ isTTY, write: (t) => written.push(t) });
  for (let done = 1; done <= 50; done++) progress.show(done, 50);
  expect(written).toHaveLength(writes);
  expect(written[writes / 2 - 1]).toMatch(halfWay);
});

test("the report has the site's colours and fonts", () => {
  const theme = join(__dirname, '../../../src/ui/theme.css');
  const settings = (css) => css.match(/--[\w-]+: [^;]+;/g);
  expect(settings(style)).toEqual(settings(readFileSync(theme, 'utf8')));
});
