import { CheckerFault } from '../../../src/classroom/checker/worker/WorkerClient';
import { gradesCsv } from '../../../src/classroom/grading/csv';
import { feedbackText } from '../../../src/classroom/grading/feedback';
import {
  feedbackName,
  feedbackZip,
} from '../../../src/classroom/grading/feedbackZip';
import { markClass } from '../../../src/classroom/grading/mark';
import { applyMarking } from '../../../src/classroom/grading/marking/applyMarking';
import { Marking } from '../../../src/classroom/grading/marking/Marking';
import { course } from '../checker/support/course';
import { handIn, kite, read, unzip, workspace } from './support/downloads';
import { rowOf } from './support/rows';

describe('grades.csv', () => {
  const line = (name, decimalComma = false) =>
    gradesCsv([rowOf({ name })], [kite], decimalComma).split('\r\n')[1];

  test.each([
    ['Adams, "Zo" 李', '"Adams, ""Zo"" 李"'],
    ['=1+1', "'=1+1"],
    ['+1', "'+1"],
    ['-1', "'-1"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['a;=1+1', `"a;'=1+1"`],
  ])('writes the name %s as text', (name, cell) => {
    expect(line(name)).toBe(`${cell},,,0.75,0.75,,1`);
  });

  test('can have decimal commas', () => {
    expect(line('Ada', true)).toBe('Ada;;;0,75;0,75;;1');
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

describe('marking a class', () => {
  const passed = { status: 'passed', checks: [], typeErrors: [] };
  const checkerThat = (check) => ({ course, check: jest.fn(check) });
  const mark = (texts, checkers, options = {}) => {
    const students = texts.map((text) =>
      rowOf({ answers: { [kite.id]: { 'Kite.ts': text } } }),
    );
    return markClass(students, [kite], checkers, options);
  };

  test("a fault of the checker's is a blank, and never a zero", async () => {
    const checker = checkerThat(() =>
      Promise.reject(new CheckerFault('It broke.')),
    );
    const [row] = await mark(['a'], [checker]);
    expect(row.cells.map(({ status, marks }) => [status, marks])).toEqual([
      ['unchecked', undefined],
    ]);
    expect(applyMarking([row], [kite], new Marking())[0].total).toBeUndefined();
    expect(row.notes).toEqual([`${kite.id} must be marked by hand. It broke.`]);
  });

  test('a busy computer costs no marks', async () => {
    const late = { ...passed, status: 'failed', error: { kind: 'time' } };
    const busyOnce = checkerThat(async () => passed);
    busyOnce.check.mockResolvedValueOnce(late);
    const [row] = await mark(['a'], [busyOnce]);
    expect(row.cells[0]).toMatchObject({ status: 'passed', marks: 1 });

    const [blank] = await mark(['a'], [checkerThat(async () => late)]);
    expect(blank.cells[0].marks).toBeUndefined();
    expect(blank.notes).toEqual([expect.stringContaining('ran out of time')]);
  });

  test('checks an answer once, also when late work is added', async () => {
    const checker = checkerThat(async () => passed);
    const verdicts = new Map();
    await mark(['a', 'b', 'a'], [checker], { verdicts });
    expect(checker.check).toHaveBeenCalledTimes(2);
    const order: number[] = [];
    await mark(['late', 'a', 'b'], [checker], {
      verdicts,
      onRow: (_, at) => order.push(at),
    });
    expect(checker.check).toHaveBeenCalledTimes(3);
    expect(order).toEqual([1, 2, 0]);
  });

  test('tries again after a fault, before the next student', async () => {
    const checker = checkerThat(async () => passed);
    checker.check.mockRejectedValueOnce(new CheckerFault('It broke.'));
    const order: number[] = [];
    await mark(['a', 'b', 'c', 'd'], [checker], {
      onRow: (_, at) => order.push(at),
    });
    expect(order).toEqual([1, 0, 2, 3]);
  });

  test('can be cancelled', async () => {
    const stop = new AbortController();
    const checker = checkerThat(async () => (stop.abort(), passed));
    const marking = mark(['a', 'b', 'c'], [checker], { signal: stop.signal });
    await expect(marking).rejects.toMatchObject({ name: 'AbortError' });
    expect(checker.check).toHaveBeenCalledTimes(1);
  });
});

describe('feedback', () => {
  const textFor = (verdict) => {
    const files = { 'Kite.ts': `mine();\n${kite.starter['Kite.ts']}` };
    const [cell] = rowOf({}).cells;
    const checked = {
      ...cell,
      files,
      comment: 'Look left.',
      verdict: { typeErrors: [], checks: [], ...verdict },
    };
    return feedbackText(
      rowOf({ comment: 'Good \x1b start.', cells: [checked] }),
    );
  };

  test('leads with the mark, the comments and one thing to fix', () => {
    const checks = ['first', 'second'].map((name) => ({
      name,
      status: 'failed',
      message: `The ${name} is off.`,
    }));
    expect(textFor({ checks })).toBe(`Falling Classes: feedback for Ada
Total: 0.75 of 1

From your teacher
=================
Good \\u001b start.
On 05-leading-squares: Look left.

Fix this next: 05-leading-squares
=================================
Not yet true: first

The first is off.

Your lines in Kite.ts:
    1  mine();

Your marks
==========
05-leading-squares  not passed, 0.75 of 1
`);
  });

  test('says what to start, if nothing is to be fixed', () => {
    const cells = [{ exercise: kite, status: 'untouched', marks: 0, outOf: 1 }];
    expect(feedbackText(rowOf({ cells }))).toContain(
      `Do this next: ${kite.id}`,
    );
  });

  test('points at the line of an error', () => {
    const error = { message: 'It threw.', place: { file: 'Kite.ts', line: 1 } };
    expect(textFor({ error })).toContain(
      'It threw.\n\nYour lines in Kite.ts:\n>   1  mine();',
    );
  });

  test('shows a fix', () => {
    const typo = {
      file: 'Kite.ts',
      line: 1,
      words: 'a comma is missing',
      before: 'a b',
      after: 'a, b',
    };
    const fix = {
      typos: [typo],
      status: 'passed',
      typeErrors: [],
      marks: 0.75,
    };
    expect(textFor({ fix })).toContain(
      'a comma is missing.\n\n  - a b\n  + a, b',
    );
  });
});

describe('feedback.zip', () => {
  const zipFor = async (contents, list?) => {
    const { students } = await read(contents, list);
    const { zip, notes } = await feedbackZip(students.map(rowOf));
    return { files: await unzip(zip), notes };
  };
  const about = (name) => expect.stringContaining(`feedback for ${name}`);

  test('answers each Canvas upload with a file of its type', async () => {
    const { files, notes } = await zipFor({
      'ada_1_10_old.zip': workspace('old'),
      'ada_LATE_1_11_link.zip': workspace('new'),
      'bo_2_12_Kite.ts': kite.solution['Kite.ts'],
      'cy_3_text.html': '',
    });
    expect(files).toEqual({
      'ada_LATE_1_11_feedback.zip': { 'feedback.txt': about('ada (1)') },
      'bo_2_12_feedback.ts': about('bo (2)'),
    });
    expect(notes).toEqual([expect.stringContaining('cy (3)')]);
  });

  test('is anonymous if the marking is', async () => {
    const { files } = await zipFor({
      'LATE_anon_x7Kq2_10_Ada.zip': handIn('Ada'),
    });
    expect(Object.keys(files)).toEqual(['LATE_anon_x7Kq2_10_feedback.zip']);
  });

  test('elsewhere has a file for each', async () => {
    const { files } = await zipFor({ 'a.zip': handIn('Al Kim') }, 'Al Kim\nBo');
    expect(files).toEqual({ 'Al-Kim.txt': about('Al Kim') });
  });
});
