import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { writeHandIn } from '../../../../src/classroom/coursework/handIn';
import { readAnswer } from '../../../../src/classroom/cli/workspace/files';
import { findSubmission } from '../../../../src/classroom/cli/workspace/submission';
import { course, exercise } from '../../checker/support/course';
import { scratch, writeFiles, Student, teacher } from '../support/cli';

const kite = exercise(5);
const statuses = ({ stdout }) =>
  JSON.parse(stdout).exercises.map(({ id, status }) => `${id} ${status}`);

test('the status is 0 only if all that was checked passed', () => {
  const student = Student.with('5,16');
  student.solve(5, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`);
  const all = student.run('check', '--json');
  expect(statuses(all)).toEqual([
    '05-leading-squares passed',
    '16-your-own-piece untouched',
  ]);
  expect(all.status).toBe(1);
  const one = student.run('check', 'exercises/05-leading-squares/');
  expect(one.stdout).toMatch(/^passed +05-leading[^]*1 of 1 passed\n$/);
  expect(one.status).toBe(0);
});

test('type errors come first, and printing cannot steer the terminal', () => {
  const student = Student.with('5');
  student.solve(
    5,
    (text) => `${text}const n: number = '\\x1b[2J';console.log(n);`,
  );
  const { status, stdout } = student.run('check');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /Type errors[^]*const n[^]*\^[^]*ok {4}the move works/,
  );
  expect(stdout).toContain('Your code printed\n  \\u001b[2J');
  expect(stdout).not.toContain('\x1b');
});

test("a fault of the tool is no verdict, and a teacher's copy ignores it", () => {
  const student = Student.with('5');
  student.solve(5);
  const kit = join(student.root, '.falling-classes');
  fs.writeFileSync(join(kit, 'checker-worker.js'), 'throw new Error("worn")');
  const broken = student.run('check', '--format', 'gradescope');
  expect(broken).toMatchObject({ status: 2, stdout: '' });
  expect(broken.stderr).toContain('This says nothing about your work');

  fs.writeFileSync(join(kit, 'course.json'), '{"exercises":[]}');
  fs.writeFileSync(join(kit, 'workspace.json'), 'nonsense');
  const args = ['--dir', student.root, '--exercises', '5,16', '--json'];
  expect(statuses(teacher('check', ...args))).toEqual([
    '05-leading-squares passed',
    '16-your-own-piece failed',
  ]);
});

test('Gradescope is told why a submission holds no answers', () => {
  const run = teacher('check', '--dir', scratch(), '--format', 'gradescope');
  expect(run.status).toBe(2);
  expect(JSON.parse(run.stdout)).toEqual({
    score: 0,
    output: expect.stringContaining('holds no answers'),
    output_format: 'text',
  });
});

test.each([
  [['check'], 'There are no exercises in'],
  [['list', '--dir', 'no such'], 'There is no folder'],
  [['check', '--format', 'tap'], 'Allowed choices are'],
])('%j is a mistake, with status 2', (args, says) => {
  const { status, stderr } = teacher(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(says)]);
  expect(stderr).not.toMatch(/^ +at /m);
});

describe('a submission', () => {
  const put = (root, top) =>
    writeFiles(join(root, top, 'exercises', kite.id), kite.solution);

  test('is found some folders down, past what a Mac adds', async () => {
    const root = scratch();
    ['lab 1/work', '__MACOSX/work', 'node_modules/x'].forEach((t) =>
      put(root, t),
    );
    expect((await findSubmission(root, course)).read(kite)).toEqual(
      kite.solution,
    );
    put(root, 'older');
    await expect(findSubmission(root, course)).rejects.toThrow(
      'more than one submission',
    );
  });

  test('may be a hand-in zip, or a folder that holds one', async () => {
    const zip = join(scratch(), 'hand-in.zip');
    const exercises = { [kite.id]: { files: kite.solution, changedAt: 0 } };
    fs.writeFileSync(
      zip,
      await writeHandIn({ name: 'Zoë', savedAt: 0, exercises }),
    );
    for (const path of [zip, dirname(zip)]) {
      expect((await findSubmission(path, course)).ids()).toEqual([kite.id]);
      expect((await findSubmission(path, course)).read(kite)).toEqual(
        kite.solution,
      );
    }
  });

  test("is read without links or an editor's own files", () => {
    const [root, outside] = [scratch(), scratch()];
    writeFiles(outside, { 'secret.ts': 'secret' });
    writeFiles(root, { 'a.ts': 'a', 'b/c.ts': 'c', '.#a.ts': '', 'a.ts~': '' });
    fs.symlinkSync(outside, join(root, 'link'), 'junction');
    expect(readAnswer(root).files).toEqual({ 'a.ts': 'a', 'b/c.ts': 'c' });
  });
});
