// What students handed in with release 9870106 still opens, and is marked.
import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { draftsOf } from '../../src/classroom/coursework/papers/exercises';
import { oldTestOf } from '../../src/classroom/coursework/papers/Paper';
import { sortByAssignment } from '../../src/classroom/grading/batches';
import { scratch, teacher } from '../classroom/cli/support/cli';
import { download } from '../classroom/grading/support/downloads';

const stored = (...path: string[]) => join(__dirname, '9870106', ...path);
const rowsIn = (path): Record<string, string>[] =>
  parse(readFileSync(path), { bom: true, columns: true });

function graded(...args: string[]) {
  const out = scratch();
  expect(teacher('grade', ...args, '--out', out, '--jobs', '1').status).toBe(0);
  return rowsIn(join(out, 'grades.csv'));
}

test("a lab's hand-in opens whole", async () => {
  const { name, exercises } = await readHandIn(
    readFileSync(stored('lab-hand-in.zip')),
  );
  expect(name).toBe('Zoë Adams');
  expect(exercises['05-leading-squares'].files['Kite.ts']).toContain('Voilà');
});

test('its columns stay in their order, and what passed still does', () => {
  const [was] = rowsIn(stored('lab-hand-in-grades.csv'));
  const [now] = graded(stored('lab-hand-in.zip'), '--exercises', '1-16');
  expect(Object.keys(now)).toEqual([...Object.keys(was), 'out of']);
  const passed = Object.entries(was).filter(([, marks]) => marks === '1');
  expect(passed).toHaveLength(3);
  expect(now).toMatchObject({
    ...Object.fromEntries(passed),
    name: was.name,
    'out of': '14',
  });
});

test('a lab, a test and a tutorial that are given together are three', async () => {
  const paths = [
    'lab-hand-in.zip',
    'paper/hand-in.zip',
    'tutorial-hand-in.zip',
  ];
  const downloads = await Promise.all(
    paths.map((path) => download(stored(path))),
  );
  expect(sortByAssignment(downloads).map(({ kind }) => kind)).toEqual([
    'exercises',
    'test',
    'tutorial',
  ]);
});

test('a paper has the same questions', () => {
  const was = JSON.parse(
    readFileSync(stored('paper', 'questions.json'), 'utf8'),
  );
  const now = draftsOf({ ...oldTestOf('Maple'), name: 'Ada Apple' });
  const starters = Object.entries(now).map(([id, { starter, solution }]) => ({
    id,
    starter,
    solution,
  }));
  expect(was.questions).toMatchObject(starters);
});

test('a paper earns the same marks, by its word', () => {
  expect(
    graded(stored('paper', 'hand-in.zip'), '--test', 'maple'),
  ).toMatchObject(rowsIn(stored('paper', 'grades.csv')));
});
