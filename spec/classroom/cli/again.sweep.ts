// Whatever a manual tells someone to type, they will interrupt, and type again.
import { join } from 'node:path';
import { filesIn, scratch, Student, teacher } from './support/cli';
import { contents, struck } from './support/mishaps';

const names = (folder) => Object.keys(filesIn(folder)).sort();

test.each([
  'init OUT --exercises 2',
  'lab OUT --exercises 2',
  'lab OUT.html --single-file --no-hints',
  'lab OUT --test otter',
  'paper Li --test otter --out OUT',
  'grade WORK --force --out OUT',
])('%s, after Ctrl+C and once more', (line) => {
  const student = Student.with('5');
  student.solve(5);
  const command = (folder) =>
    line
      .split(' ')
      .map((word) =>
        word.replace('OUT', join(folder, 'out')).replace('WORK', student.root),
      );
  const [whole, again] = [scratch(), scratch()];
  expect(teacher(...command(whole))).toMatchObject({ status: 0 });
  struck('SIGINT', 1, ...command(again));
  for (let times = 0; times < 2; times++) {
    expect(teacher(...command(again))).toMatchObject({ status: 0 });
    expect(names(again)).toEqual(names(whole));
  }
});

test.each(['step 3', 'new'])(
  '%s finishes despite Ctrl+C, and then leaves the folder alone',
  (line) => {
    const command = (folder) => [...line.split(' '), join(folder, '40-mine')];
    const [whole, again] = [scratch(), scratch()];
    teacher(...command(whole));
    struck('SIGINT', 2, ...command(again));
    expect(teacher(...command(again)).stderr).toContain('is not empty');
    expect(contents(again)).toEqual(contents(whole));
  },
);

test.each([
  ['step 9', 'compare 9'],
  ['new', 'prove'],
])('after %s, %s says the same twice, and writes nothing', (make, judge) => {
  const folder = join(scratch(), '40-mine');
  teacher(...make.split(' '), folder);
  const before = contents(folder);
  const first = teacher(...judge.split(' '), folder);
  expect(first.status).toBe(0);
  expect(teacher(...judge.split(' '), folder)).toEqual(first);
  expect(contents(folder)).toEqual(before);
});
