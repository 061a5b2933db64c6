import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { version } from '../../../../package.json';
import { exercise } from '../../checker/support/course';
import {
  filesIn,
  node,
  scratch,
  Student,
  teacher,
  writeFiles,
} from '../support/cli';

const dot = (student, ...path) =>
  join(student.root, '.falling-classes', ...path);

describe('a new workspace', () => {
  let student: Student;
  beforeAll(() => {
    student = Student.with('5,16');
  });

  test('has the chosen starters, unchanged, and what a student needs', () => {
    const list = (path) => fs.readdirSync(path).sort().join(' ');
    expect(list(join(student.root, 'exercises'))).toBe(
      '05-leading-squares 16-your-own-piece',
    );
    expect(student.read(5)).toBe(exercise(5).starter['Kite.ts']);
    expect(list(student.root)).toBe(
      '.falling-classes README.md course exercises falling-classes.cmd ' +
        'package.json tsconfig.json',
    );
    expect(list(dot(student))).toBe(
      'THIRD-PARTY-NOTICES.txt checker-worker.js console.d.ts course.json falling-classes.js game ' +
        'package.json src workspace.json',
    );
  });

  test('has a Windows launcher whose lines end in CRLF', () => {
    const path = join(student.root, 'falling-classes.cmd');
    const text = fs.readFileSync(path, 'utf8');
    expect(text).toContain('node "%~dp0course" watch\r\n');
    expect(text).not.toMatch(/[^\r]\n/);
  });

  test('says which commands are not for students', () => {
    for (const name of ['init', 'step']) {
      const { status, stderr } = student.run(name, '3', '--out', 'x');
      expect(status).toBe(2);
      expect(stderr).toContain(`"${name}" is not part of a student's`);
    }
    expect(student.run('--help').stdout).not.toMatch(/^ {2}(init|step|grade)/m);
  });

  test('knows its version, and suggests a command for a mistyped one', () => {
    expect(student.run('--version').stdout).toBe(`${version}\n`);
    const { status, stderr } = student.run('chek');
    expect(status).toBe(2);
    expect(stderr).toContain('Did you mean check?');
  });

  test('has types that plain tsc resolves without node_modules', () => {
    const tsc = () =>
      node([require.resolve('typescript/bin/tsc')], { cwd: student.root });
    student.solve(16, (text) => `${text}console.log(1);`);
    expect(tsc().stdout).toMatch(/^exercises.05.*TS2515.*\n$/);
  });

  test('keeps work and progress when its bytes are copied among ES modules', () => {
    student.solve(5);
    student.run('hint', '16');
    const elsewhere = scratch();
    fs.writeFileSync(join(elsewhere, 'package.json'), '{"type":"module"}');
    const copy = new Student(join(elsewhere, 'copy'));
    writeFiles(copy.root, filesIn(student.root));
    expect(copy.run('list').stdout).toMatch(/05-leading-squares +passed/);
    expect(copy.run('hint', '16').stdout).toContain('Hint 2 of 3');
  });

  test('is found from a folder inside it, and from far away', () => {
    for (const cwd of [dirname(student.file(5)), scratch()]) {
      const { stdout } = node([join(student.root, 'course'), 'hint', '5'], {
        cwd,
      });
      expect(stdout).toContain('Hint 1 of 3');
    }
  });

  test('of a later format is refused, and so is one that lost its kit', () => {
    fs.writeFileSync(dot(student, 'workspace.json'), '{"format":2}');
    expect(student.run('list').stderr).toContain('saved by a newer version');
    fs.rmSync(dot(student), { recursive: true });
    expect(student.run('list').stderr).toContain('.falling-classes is missing');
  });
});

test('running init again adds exercises and touches no work', () => {
  const student = Student.with('5');
  fs.writeFileSync(student.file(5), 'mine');
  fs.writeFileSync(join(student.root, 'README.md'), 'my notes');
  const { stdout } = teacher('init', student.root, '--exercises', '16');
  expect(stdout).toContain('Added: 16.');
  expect(student.read(5)).toBe('mine');
  expect(String(filesIn(student.root)['README.md'])).toBe('my notes');
  expect(student.run('hint', '16').status).toBe(0);
});

test('--no-solutions leaves the answers out until --solutions is given', () => {
  const student = Student.with('5', '--no-solutions');
  teacher('init', student.root, '--exercises', '16');
  const everything = Object.values(filesIn(student.root)).join();
  for (const secret of [
    "'right') return this.moveToLeftIfClear(s2, s3, s4)",
    'The easy square to miss',
  ]) {
    expect(JSON.stringify(exercise(5).answers)).toContain(secret);
    expect(everything.includes(secret)).toBe(false);
  }
  for (const { status, stderr } of [
    student.run('solution', '5', '--yes'),
    teacher('solution', '5', '--yes', '--dir', student.root),
  ]) {
    expect([status, stderr]).toEqual([2, expect.stringMatching(/without sol/)]);
  }
  teacher('init', student.root, '--exercises', '5', '--solutions');
  expect(student.run('solution', '5', '-y').stdout).toContain('easy square');
});

test('init writes nothing for a bad list, or into another project', () => {
  const folder = scratch();
  const badList = teacher('init', folder, '--exercises', '5,99');
  expect(badList.stderr).toContain('There is no exercise "99"');
  fs.writeFileSync(join(folder, 'package.json'), '{}');
  expect(teacher('init', folder).stderr).toContain('package.json of its own');
  const onFile = teacher('init', join(folder, 'package.json'));
  expect(onFile.status).toBe(2);
  expect(onFile.stderr).toContain('is a file, not a folder');
  expect(fs.readdirSync(folder)).toEqual(['package.json']);
});

test("a teacher's exercise is checked, and outlives a second init", () => {
  const own = join(scratch(), '17-heavy-t');
  teacher('new', own);
  const student = Student.with('5', '--add', own, '--no-solutions');
  teacher('init', student.root, '--exercises', '2');
  const answer = join(student.root, 'exercises', '17-heavy-t');
  fs.cpSync(join(own, 'solution'), answer, { recursive: true });
  expect(student.run('list').stdout).toMatch(/02-[^]*17-heavy-t +passed/);
  expect(teacher('check', '--dir', student.root).stderr).toContain(
    '17-heavy-t was not checked',
  );
});
