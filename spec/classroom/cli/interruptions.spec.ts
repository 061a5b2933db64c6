import * as fs from 'node:fs';
import { join } from 'node:path';
import { filesIn, scratch, Student, teacher } from './support/cli';
import { aboutToLoad, contents, struck } from './support/mishaps';

test('init finishes despite Ctrl+C, and leaves nothing on a full disk', () => {
  const [whole, interrupted, full] = [scratch(), scratch(), scratch()];
  teacher('init', whole);
  struck('SIGINT', 5, 'init', interrupted);
  expect(contents(interrupted)).toEqual(contents(whole));
  expect(struck('ENOSPC', 50, 'init', full).stderr).toContain('disk is full');
  expect(fs.readdirSync(full)).toEqual([]);
});

test('init writes again a file that was left empty', () => {
  const student = Student.with('5');
  const starter = student.read(5);
  fs.writeFileSync(student.file(5), '');
  teacher('init', student.root, '--exercises', '5');
  expect(student.read(5)).toBe(starter);
});

test('a hand-in that is killed leaves the earlier one, and can be run again', () => {
  const student = Student.with('5');
  const handIn = ['hand-in', '--name', 'Li', '--dir', student.root];
  const zip = () =>
    fs.readFileSync(join(student.root, 'hand-in-Exercise-5-Li.zip'));
  teacher(...handIn);
  const earlier = zip();
  expect(struck('SIGKILL', 2, ...handIn).status).not.toBe(0);
  expect(zip()).toEqual(earlier);
  expect(teacher(...handIn).status).toBe(0);
});

test('a load on a full disk changes nothing', async () => {
  const { student, load } = await aboutToLoad();
  const before = filesIn(student.root);
  expect(struck('ENOSPC', 4, ...load).status).toBe(2);
  expect(Object.keys(filesIn(student.root))).toEqual(Object.keys(before));
  expect(Object.values(filesIn(student.root)).join()).toContain('older work');
});

test.each([
  ['lab', 2],
  ['lab', 9],
  ['step 3', 4],
  ['new', 2],
])('%s, killed at change %i, can be run again', (line, turn) => {
  const command = (folder) => [...line.split(' '), join(folder, '40-mine')];
  const [whole, killed] = [scratch(), scratch()];
  teacher(...command(whole));
  expect(struck('SIGKILL', turn, ...command(killed)).status).not.toBe(0);
  expect(teacher(...command(killed)).status).toBe(0);
  expect(contents(killed)).toEqual(contents(whole));
});
