import { parse } from 'csv-parse/sync';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import * as library from '../../../src/index';
import { released } from '../../released/data';
import { course, exercise } from '../checker/support/course';
import { labContentIn } from '../coursework/site/support';
import { scratch, Student, teacher } from './support/cli';

const seven = ['d1', 'd2', 'd3', 'd4', 'd5', 'd6', 'd7'];
const idsOf = (labels) => labels.map((label) => exercise(label).id);
const exercisesIn = (root) => readdirSync(join(root, 'exercises')).sort();

function gradesOf(...args: string[]) {
  const out = join(scratch(), 'out');
  const { stdout } = teacher('grade', ...args, '--out', out, '--jobs', '1');
  const text = readFileSync(join(out, 'grades.csv'));
  const [row]: object[] = parse(text, { bom: true, columns: true });
  return { stdout, row };
}

test('d1-d7 goes from init, through check and hand-in, to a mark', () => {
  const student = Student.with('d1-d7');
  expect(exercisesIn(student.root)).toEqual(idsOf(seven));
  student.solve('d2');
  const checked = student.run('check', '--exercises', 'D1-2');
  expect(checked.stdout).toMatch(/untouched +d1-[^]*passed +d2-[^]*1 of 2/);
  student.run('hand-in', '--name', 'Li', '--out', 'li.zip');
  const { row } = gradesOf(join(student.root, 'li.zip'));
  expect(Object.keys(row).slice(3, -3)).toEqual(idsOf(seven));
  expect(row).toMatchObject({ total: '1', 'out of': '7' });
});

test('lab takes d1-d7 too', async () => {
  const site = scratch();
  teacher('lab', site, '--exercises', 'd1-d7');
  const lab = await labContentIn(readFileSync(join(site, 'course.js'), 'utf8'));
  expect(lab.course.exercises.map(({ label }) => label)).toEqual(seven);
  expect(lab.assignment?.title).toBe('Exercises d1-d7');
});

test('a plain workspace has both halves, and is graded on both', () => {
  const student = new Student(scratch());
  teacher('init', student.root);
  const ids = course.exercises.map(({ id }) => id);
  expect(exercisesIn(student.root)).toEqual(ids);
  student.solve(2);
  student.solve('d1');
  const { stdout, row } = gradesOf(student.root);
  expect(stdout).toContain('out of exercises 1-16, d1-d8');
  expect(Object.keys(row).slice(3, -3)).toEqual(ids);
  expect(row).toMatchObject({ total: '2' });
});

test('work that has only the sixteen is graded on those', () => {
  const { stdout, row } = gradesOf(released('workspace'));
  expect(stdout).toContain('out of exercises 1-16.');
  expect(Object.keys(row).slice(3, -3)).toHaveLength(16);
  expect(row).toMatchObject({ total: '2', 'out of': '14' });
});

test('play takes a game, a dealer, and a function that makes a game', async () => {
  const student = Student.with('d1,d2');
  student.solve('d2');
  student.solve(
    'd1',
    (text) => `${text}
      export function fast(): Game { return new PenaltyGame({ level: 9 }); }`,
  );
  const address = await student.start('play', '--port', '0').address();
  const script = await (await fetch(new URL('student.js', address))).text();
  const window = Object();
  runInNewContext(script, {
    window,
    performance,
    setTimeout,
    EventSource: class {},
  });
  const { modes, notices } = window.fallingClassesStudentCode(library);
  expect(notices).toEqual([]);
  expect(modes.PenaltyGame.start({}).constructor.name).toBe('PenaltyGame');
  expect(modes.fast.start({}).level).toBe(9);
  // It deals an I in every three, which no bag does.
  const game = modes.KindDealer.start({ seed: 1 });
  const dealt = Array.from({ length: 6 }, () => {
    const { kind } = game.current;
    game.hardDrop();
    return kind;
  });
  expect(dealt.filter((kind) => kind === 'I').length).toBeGreaterThan(1);
});
