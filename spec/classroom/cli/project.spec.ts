import { mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { powerUps } from '../../exercises/support/projects';
import { filesIn, scratch, Student, teacher, writeFiles } from './support/cli';

const codeIn = (student: Student) =>
  Object.keys(filesIn(join(student.file('d8'), '..')))
    .filter((path) => path.endsWith('.ts'))
    .map((path) => path.replaceAll('\\', '/'))
    .sort();

test('a project’s files survive init, hand-in and load, and grade leaves it blank', () => {
  const [home, school] = [Student.with('d8'), Student.with('d8')];
  const folder = join(home.file('d8'), '..');
  rmSync(join(folder, 'StreakGame.ts'));
  rmSync(join(folder, 'StreakGame.test.ts'));
  writeFiles(folder, powerUps);
  expect(teacher('init', home.root, '--exercises', 'd8').status).toBe(0);

  const download = join(scratch(), 'download');
  const zip = join(download, 'ada.zip');
  mkdirSync(download);
  home.run('hand-in', '--name', 'Ada Byron', '--out', zip);
  expect(school.run('load', zip).status).toBe(0);
  expect(codeIn(school)).toEqual(Object.keys(powerUps).sort());

  expect(school.run('play', 'd8', '--save', 'game.html').status).toBe(0);
  expect(readFileSync(join(school.root, 'game.html'), 'utf8')).toContain(
    'Jackpot',
  );
  writeFiles(school.root, { 'mine.html': '<h1>Mine</h1>' });
  expect(school.run('play', 'd8', '--save', 'mine.html').status).toBe(2);
  expect(school.run('play', 'd8', '--save', 'game.html').status).toBe(0);

  const out = join(scratch(), 'results');
  expect(teacher('grade', download, '--out', out).stdout).toContain(
    'no total for 1 student',
  );
  const [heads, row] = readFileSync(join(out, 'grades.csv'), 'utf8')
    .split('\r\n')
    .map((line) => line.split(','));
  for (const head of ['total', 'd8-your-own-game']) {
    expect(row[heads.indexOf(head)]).toBe('');
  }
});

test('a teacher’s own project is proved, and set in a lab and a workspace', () => {
  const own = join(scratch(), '17-kind');
  expect(teacher('new', '--project', own).status).toBe(0);
  expect(teacher('prove', own).stdout).toMatch(/open project[^]*It is ready/);
  expect(teacher('lab', join(scratch(), 'lab'), '--add', own).status).toBe(0);
  const student = Student.with('17', '--add', own);
  const [result] = JSON.parse(student.run('check', '--json').stdout).exercises;
  expect(result).toMatchObject({ id: '17-kind', marks: null, points: 0 });
});
