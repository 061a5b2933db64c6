// What was public stays, and what users stored still opens. The pages' side
// of both promises is in spec/browser/promises.spec.ts.
import { parse } from 'csv-parse/sync';
import * as fs from 'node:fs';
import { join } from 'node:path';
import * as library from '../../src/index';
import {
  filesIn,
  scratch,
  Student,
  teacher,
} from '../classroom/cli/support/cli';
import { course } from '../classroom/checker/support/course';
import { copyOf, released } from './data';

// It has all that the first release had.
const was = JSON.parse(
  fs.readFileSync(join(__dirname, '9870106', 'public.json'), 'utf8'),
);

test('every export is still there, with its methods', () => {
  const gone = Object.entries<string[]>(was.exports).flatMap(
    ([name, members]) =>
      name in library
        ? members
            .filter((member) => !(member in library[name].prototype))
            .map((member) => `${name}.${member}`)
        : name,
  );
  expect(gone).toEqual([]);
});

test.each(Object.entries<string[]>(was.flags))(
  '%s keeps its flags',
  (verb, flags) => {
    const { stdout } = teacher(verb, '--help');
    expect(stdout).toContain(`falling-classes ${verb}`);
    expect(stdout.match(/--[a-z-]+/g)).toEqual(expect.arrayContaining(flags));
  },
);

test('the exercises keep their ids and their files', () => {
  const now = course.exercises.map(({ id, starter }) => [
    id,
    Object.keys(starter),
  ]);
  expect(Object.fromEntries(now)).toMatchObject(was.exercises);
});

test('a hand-in still passes all sixteen, in the same JSON', () => {
  const run = teacher('check', '--json', '--dir', released('hand-in.zip'));
  const { exercises } = JSON.parse(run.stdout);
  expect(exercises.map(({ status }) => status)).toEqual(
    Array(16).fill('passed'),
  );
  expect(exercises[4]).toMatchObject({
    id: '05-leading-squares',
    marks: 1,
    points: 1,
    typeErrors: [],
    checks: expect.arrayContaining([
      { name: expect.any(String), status: 'passed', message: '' },
    ]),
    output: '',
    why: 'Only the squares in front can bump. Voilà.',
  });
});

test('a workspace keeps its work, versions, hints and settings', () => {
  const student = new Student(copyOf('workspace'));
  const answers = filesIn(join(student.root, 'exercises'));
  const { stdout } = teacher('list', '--dir', student.root);
  expect(stdout).toMatch(
    /02-\S+ +passed[^]*05-\S+ +passed[^]*09-\S+ +untouched/,
  );

  teacher('init', student.root, '--exercises', '2');
  expect(filesIn(join(student.root, 'exercises'))).toEqual(answers);
  expect(student.run('hint', '9').stdout).toContain('Hint 2 of 3');
  expect(student.run('solution', '5', '-y').stderr).toContain('without sol');
  student.run('reset', '5', '--to', '1');
  expect(student.read(5)).toContain('// My first try.');
  expect(student.run('load', released('hand-in.zip')).stdout).toMatch(
    /loaded +09-/,
  );
});

test('a results folder is known, and graded again gives the same marks', () => {
  const [download, out] = [scratch(), copyOf('results')];
  const upload = join(download, 'adamszoe_4417_90312_work.zip');
  fs.copyFileSync(released('hand-in.zip'), upload);
  fs.writeFileSync(join(out, 'feedback', 'mine.txt'), 'my notes');
  expect(teacher('grade', download, '--out', out).stderr).toContain('--force');
  expect(teacher('grade', download, '--out', out, '--force').status).toBe(0);
  const grades = (folder): object[] =>
    parse(fs.readFileSync(join(folder, 'grades.csv')), {
      bom: true,
      columns: true,
    });
  expect(grades(out)).toMatchObject(grades(released('results')));
  expect(fs.readdirSync(join(out, 'feedback')).sort()).toEqual([
    'Zoë-Adams-4417.txt',
    'mine.txt',
  ]);
});
