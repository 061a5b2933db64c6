// reset, hand-in and load: the commands that could lose work.
import * as fs from 'node:fs';
import { join } from 'node:path';
import {
  readHandIn,
  writeHandIn,
} from '../../../../src/classroom/coursework/handIn';
import { readZip } from '../../../../src/classroom/coursework/zip';
import { exercise } from '../../checker/support/course';
import { scratch, Student, writeFiles } from '../support/cli';

const kite = exercise(5);
const kept = (student, version) =>
  fs.readFileSync(join(student.root, `earlier/${kite.id}/${version}/Kite.ts`));

test('after two resets, both earlier versions can be had back', () => {
  const student = Student.with('5');
  const first = Buffer.from('// caf\xe9\r\n', 'latin1');
  fs.writeFileSync(student.file(5), first);
  expect(student.run('reset', '5').stdout).toContain('reset 5 --to 1');
  fs.writeFileSync(student.file(5), 'second');
  const helper = join(student.file(5), '..', 'helper.ts');
  fs.writeFileSync(helper, 'help');
  student.run('reset', '5');
  expect(student.read(5)).toBe(kite.starter['Kite.ts']);
  expect(fs.existsSync(helper)).toBe(false);
  expect(kept(student, 1)).toEqual(first);

  student.run('reset', '5', '--to', '2');
  expect(student.read(5)).toBe('second');
  expect(fs.readFileSync(helper, 'utf8')).toBe('help');
  student.run('reset', '5', '--to', '1');
  expect(student.read(5)).toBe('// café\n');
  expect(student.run('reset', '5', '--to', '..').stderr).toContain('1, 2, 3.');
});

test('reset brings back a folder that was deleted', () => {
  const student = Student.with('5');
  fs.rmSync(join(student.root, 'exercises'), { recursive: true });
  expect(student.run('reset', '5').status).toBe(0);
  expect(student.read(5)).toBe(kite.starter['Kite.ts']);
});

describe('hand-in', () => {
  test('writes the answers and the name, and says what passes', async () => {
    const student = Student.with('5,16');
    student.solve(5, (text) => text.replace(/ANSWER:[^]*/, 'ANSWER:\n'));
    const { status, stdout } = student.run('hand-in', '--name', 'Zoë', '../Li');
    expect(status).toBe(0);
    expect(stdout).toMatch(/squares +passed[^]*piece +untouched/);
    expect(stdout).toContain('no answer yet in: 5');
    const zip = fs.readFileSync(
      join(student.root, 'hand-in-Exercises-5-16-Zoë-Li.zip'),
    );
    const { name, exercises } = await readHandIn(zip);
    expect(name).toBe('Zoë ../Li');
    expect(exercises[kite.id].files).toEqual({ 'Kite.ts': student.read(5) });

    student.run('reset', '5');
    student.run('hand-in', '--name', 'Zoë Li');
    const earlier = 'earlier/hand-ins/1/hand-in-Exercises-5-16-Zoë-Li.zip';
    expect(fs.readFileSync(join(student.root, earlier))).toEqual(zip);
  });

  test('leaves out only the exercise that has too big a file', () => {
    const student = Student.with('5,16');
    student.solve(5);
    fs.writeFileSync(student.file(16), '/'.repeat(1_000_001));
    const { stdout } = student.run('hand-in', '--name', 'Li');
    expect(stdout).toMatch(/16-your-own-piece is left out.*MyPiece.ts/s);
    expect(
      student.run('check', '--dir', 'hand-in-Exercises-5-16-Li.zip').stdout,
    ).toContain('1 of 1 passed');
  });

  test('needs a name, and overwrites no other kind of file', () => {
    const student = Student.with('5');
    expect(student.run('hand-in', '--name', ' ').stderr).toContain('your name');
    const run = student.run(
      'hand-in',
      '--name',
      'Li',
      '--out',
      student.file(5),
    );
    expect(run.stderr).toContain('is not a hand-in');
    expect(student.read(5)).toBe(kite.starter['Kite.ts']);
  });
});

describe('load', () => {
  async function handIn(text: string, day: number, id = kite.id) {
    const changedAt = Date.UTC(2020, 0, day);
    const exercises = { [id]: { files: { 'Kite.ts': text }, changedAt } };
    const path = join(scratch(), 'hand-in.zip');
    fs.writeFileSync(
      path,
      await writeHandIn({ name: 'Li', savedAt: 0, exercises }),
    );
    return path;
  }

  test('replaces starters and older work, which it keeps', async () => {
    const student = Student.with('5');
    expect(student.run('load', await handIn('Monday', 6)).status).toBe(0);
    expect(student.read(5)).toBe('Monday');
    const { stdout } = student.run('load', await handIn('Tuesday', 7));
    expect(stdout).toContain(`kept in earlier/${kite.id}/1`);
    expect([student.read(5), `${kept(student, 1)}`]).toEqual([
      'Tuesday',
      'Monday',
    ]);
  });

  test('leaves newer work alone unless told, and never loads a starter', async () => {
    const student = Student.with('5');
    fs.writeFileSync(student.file(5), 'today');
    const refused = student.run('load', await handIn('Monday', 6));
    expect(refused.status).toBe(1);
    expect(refused.stdout).toMatch(/left alone[^]*--replace/);
    student.run(
      'load',
      await handIn(kite.starter['Kite.ts'], 9999),
      '--replace',
    );
    expect(student.read(5)).toBe('today');
    student.run('load', await handIn('Monday', 6), '--replace');
    expect([student.read(5), `${kept(student, 1)}`]).toEqual([
      'Monday',
      'today',
    ]);
  });

  test('takes the folder that Safari unpacked, as check --dir does', async () => {
    const student = Student.with('5');
    const zip = await handIn(kite.solution['Kite.ts'], 6);
    const folder = scratch();
    for (const { path, read } of await readZip(fs.readFileSync(zip))) {
      writeFiles(folder, {
        [`hand-in/${path}`]: await read(),
        [`__MACOSX/${path}`]: '',
      });
    }
    expect(student.run('load', folder).status).toBe(0);
    expect(student.read(5)).toBe(kite.solution['Kite.ts']);
    for (const path of [zip, folder]) {
      expect(student.run('check', '--dir', path).stdout).toContain('1 of 1');
    }
    expect(student.run('load', scratch()).stderr).toContain('no hand-in.json');
  });

  test('says what it cannot load', async () => {
    const student = Student.with('16');
    const other = student.run('load', await handIn('x', 6));
    expect(other.status).toBe(1);
    expect(other.stdout).toContain('does not have that exercise');
    expect(student.run('load', 'README.md').stderr).toContain('not a zip');
    expect(student.run('load', 'no.zip').stderr).toContain('does not exist');
  });
});
