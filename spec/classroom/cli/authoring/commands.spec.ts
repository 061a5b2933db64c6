import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../../../../src/classroom/coursework/authoring/example';
import { dotFolder } from '../../../../src/classroom/coursework/workspaceSettings';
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
    '18-heavy-t: solution/ is missing, or has no .ts file. An open project has a rubric.md instead, and no checks.ts.',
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
  const picture = Buffer.from([137, 80, 78, 71, 0, 255]);
  writeFileSync(join(dir, 'A well.png'), picture);
  writeFiles(dir, {
    'README.md': `${example['README.md']}![Well](A%20well.png)`,
  });
  const student = Student.with('17', '--add', dir, '--no-solutions');
  const shipped = Object.values(filesIn(student.root)).join();
  expect(/super\.fall\(\);(\s|\\n)*super\.fall/.test(shipped)).toBe(false);
  const given = join(student.root, 'exercises', '17-heavy-t');
  expect(readFileSync(join(given, 'picture-1.png'))).toEqual(picture);
  expect(readFileSync(join(given, 'README.md'), 'utf8')).toContain(
    '![Well](picture-1.png)',
  );
  writeFiles(given, {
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

  const unsound = written('18-no-change');
  writeFiles(unsound, { 'solution/HeavyT.ts': example['starter/HeavyT.ts'] });
  const both = ['--add', unsound, '--add', dir, '--exercises', '17,18'];
  const { status, stdout } = teacher(
    'grade',
    inbox,
    '--out',
    out,
    '--force',
    ...both,
  );
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /18-no-change: The solution is the same.* It is not marked/,
  );
  expect(status).toBe(1);
  expect(grades()).toMatch(/Ada Byron,.*\b1\b/);
});

test("the last release's zip proves, and its recordings are made again", () => {
  const zip = join(__dirname, '../../../released/9870106/exercise.zip');
  expect(teacher('prove', zip)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/A heavy T[^]*It is ready/),
  });

  const student = Student.with('17', '--add', zip);
  const path = join(student.root, dotFolder, 'course.json');
  const course = JSON.parse(readFileSync(path, 'utf8'));
  const [heavy] = course.exercises;
  heavy.judging = { written: {}, recording: '{}' };
  writeFileSync(path, JSON.stringify(course));
  expect(teacher('init', student.root).status).toBe(0);
  writeFiles(join(student.root, 'exercises', heavy.id), heavy.answers.solution);
  expect(student.run('check', '17').status).toBe(0);

  delete heavy.answers;
  writeFileSync(path, JSON.stringify(course));
  expect(teacher('init', student.root)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Give its folder again, with --add'),
  });
});
