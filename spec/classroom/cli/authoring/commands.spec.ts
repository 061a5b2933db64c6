import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../../../../src/classroom/coursework/authoring/example';
import { filesIn, scratch, Student, teacher, writeFiles } from '../support/cli';

function written(name = '17-heavy-t') {
  const dir = join(scratch(), name);
  writeFiles(dir, example);
  return dir;
}

test('new writes an exercise that prove accepts, and overwrites nothing', () => {
  const mine = join(scratch(), 'mine');
  expect(teacher('new', mine).stdout).toContain('17-heavy-t');
  expect(teacher('new', join(mine, '17-heavy-t'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not empty'),
  });
  expect(teacher('new', mine).stdout).toContain('18-heavy-t');
  rmSync(join(mine, '18-heavy-t', 'solution'), { recursive: true });

  const { status, stdout, stderr } = teacher('prove', mine);
  expect(stdout).toMatch(/starter fails[^]*solution passes[^]*HeavyT.fall\(\)/);
  expect(stderr.trim()).toBe(
    '18-heavy-t: solution/ is missing, or has no .ts file.',
  );
  expect(status).toBe(2);
});

test('a number that is taken is refused', () => {
  const out = join(scratch(), 'lab');
  expect(teacher('lab', out, '--add', written('05-heavy-t'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('taken by 05-leading-squares'),
  });
});

test('an added exercise goes from a workspace to its mark', () => {
  const dir = written();
  const student = Student.with('17', '--add', dir, '--no-solutions');
  const shipped = Object.values(filesIn(student.root)).join();
  expect(/super\.fall\(\);(\s|\\n)*super\.fall/.test(shipped)).toBe(false);
  writeFiles(join(student.root, 'exercises', '17-heavy-t'), {
    'HeavyT.ts': example['solution/HeavyT.ts'],
  });
  expect(student.run('check', '17').status).toBe(0);

  const [inbox, out] = [scratch(), join(scratch(), 'results')];
  student.run(
    'hand-in',
    '--name',
    'Ada Byron',
    '--out',
    join(inbox, 'ada.zip'),
  );
  const grades = () => readFileSync(join(out, 'grades.csv'), 'utf8');
  teacher('grade', inbox, '--out', out, '--add', dir, '--exercises', '17');
  expect(grades()).toMatch(/Ada Byron,.*\b1\b/);
  teacher('grade', inbox, '--out', out, '--force');
  expect(grades()).toContain('17-heavy-t');
});
