import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  exerciseAssignment,
  testAssignment,
} from '../../../../src/classroom/coursework/Assignment';
import { readHandIn } from '../../../../src/classroom/coursework/handIn';
import { testOf } from '../../../../src/classroom/coursework/papers/Paper';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import { exercise } from '../../checker/support/course';
import {
  file,
  folder,
  grade,
  handIn,
  monday,
} from '../../grading/support/downloads';
import { canvas, moodle } from '../../grading/support/gradebooks';
import { Student } from '../support/cli';

const text = (...path) => readFileSync(join(...path), 'utf8');
const newOut = async () => join(await folder(), 'out');
const intoCanvas = async () => [
  '--gradebook',
  await file(canvas, 'book.csv'),
  '--column',
  '77',
];

test('what init set, and who did it, go from a workspace to a gradebook', async () => {
  const atSchool = Student.with('2,6', '--title', 'Lab 2');
  atSchool.solve(2);
  atSchool.run('hand-in', '--name', 'Zoë');
  const first = join(atSchool.root, 'hand-in-Lab-2-Zoë.zip');

  const atHome = Student.with('2,6', '--title', 'Lab 2');
  atHome.run('load', first);
  atHome.run('hand-in', '--name', 'Zoë Adams');
  const second = join(atHome.root, 'hand-in-Lab-2-Zoë-Adams.zip');
  const [a, b] = await Promise.all(
    [first, second].map((path) => readHandIn(readFileSync(path))),
  );
  expect(a.authorId).toMatch(/^\w{24}$/);
  expect([b.authorId, b.assignment]).toEqual([a.authorId, a.assignment]);

  const out = await newOut();
  const { stdout } = grade(
    first,
    second,
    '--out',
    out,
    '--jobs',
    '1',
    ...(await intoCanvas()),
  );
  expect(stdout).toContain('Adams, Zoë (4417): blank -> 5\n');
  expect(stdout).toContain('1 of 5 students graded on 2 exercises');
});

test('an only column with marks in it is not filled unasked', async () => {
  const book =
    'Student,ID,Section,Lab 1 (77)\nPoints Possible,,,10\nZoë Adams,1,A,9';
  const download = await folder({ 'a.zip': handIn('Zoë Adams') });
  const args = [
    '--exercises',
    '5',
    '--gradebook',
    await file(book, 'book.csv'),
  ];
  expect(grade(download, '--out', await newOut(), ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/has marks already[^]*--column/),
  });
});

test('a status that is not recognised needs --submitted', async () => {
  const sheet = await file(
    moodle.replace('Submitted', 'Lähetetty'),
    'sheet.csv',
  );
  const download = await folder({
    'Zoë Adams_501_assignsubmission_file_w.zip': handIn('Zoë Adams'),
  });
  const args = [
    download,
    '--exercises',
    '5',
    '--jobs',
    '1',
    '--gradebook',
    sheet,
  ];
  const unsaid = grade(...args, '--out', await newOut()).stdout;
  expect(unsaid).toMatch(/"Lähetetty"[^]*--submitted/);
  expect(unsaid).toContain('0 of 3 students graded');
  const said = grade(
    ...args,
    '--out',
    await newOut(),
    '--submitted',
    'Lähetetty',
  );
  expect(said.stdout).toContain('1 of 3 students graded');
});

test('hand-ins that name no assignment fill no gradebook', async () => {
  const [download, out] = [
    await folder({ 'a.zip': handIn('Zoë Adams') }),
    await newOut(),
  ];
  expect(grade(download, '--out', out, ...(await intoCanvas()))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/not say what was set.*--exercises/),
  });
  expect(existsSync(out)).toBe(false);
});

describe('a download with several assignments', () => {
  const lab = (title, number) => exerciseAssignment(title, [exercise(number)]);
  let download;
  beforeAll(async () => {
    // They hold no answers, so no checker has to start.
    const of = (more) => handIn('Zoë Adams', {}, monday, more);
    const test = await testOf('maple');
    download = await folder({
      '1.zip': of({ assignment: lab('Lab 1', 2) }),
      '2.zip': of({ assignment: lab('Lab 2', 6) }),
      '3.zip': of({
        assignment: testAssignment('Quiz', test),
        paper: { ...test, name: 'Zoë Adams' },
      }),
    });
  });

  test('gives each its own results, and a test only with its word', async () => {
    const out = await newOut();
    const { stdout } = grade(download, '--out', out);
    expect(readdirSync(out)).toEqual(['Lab-1', 'Lab-2']);
    expect(text(out, 'Lab-2', 'grades.csv')).toContain(
      'late,06-all-or-nothing,total',
    );
    expect(stdout).toMatch(/Not graded here: Quiz.*3.zip.*--test/);
  });

  test('fills a gradebook only for the one that is chosen', async () => {
    const out = await newOut();
    const args = [download, '--out', out, ...(await intoCanvas())];
    expect(grade(...args).stderr).toMatch(/--assignment.*\n +Lab 1.*\n +Lab 2/);
    expect(grade(...args, '--assignment', 'lab 2').status).toBe(0);
    expect(text(out, 'grades.csv')).toContain('late,06-all-or-nothing,total');
  });

  test.each([
    ['--test', 'oak', 'No paper is of the test "oak"'],
    ['--assignment', 'Quiz', 'only with its word'],
    ['--assignment', 'Lab 3', 'No hand-in is for "Lab 3"'],
  ])('%s %s is refused', async (flag, value, why) => {
    expect(
      grade(download, '--out', await newOut(), flag, value).stderr,
    ).toContain(why);
  });

  test("takes no other assignment's marking", async () => {
    const marking = new Marking();
    marking.assignment = lab('Lab 3', 2);
    const path = await file(marking.text(), 'marking.json');
    expect(
      grade(download, '--out', await newOut(), '--marking', path).stderr,
    ).toContain('No hand-in is for Lab 3');
  });
});
