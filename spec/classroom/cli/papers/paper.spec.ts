import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, scratch, teacher, writeFiles } from '../support/cli';

const paper = (name, out, ...flags) =>
  teacher('paper', name, '--test', 'maple', '--out', out, ...flags);

test('grade accepts a paper and a key, and lists one of another test', () => {
  const [folder, out] = [scratch(), join(scratch(), 'out')];
  paper('Zoë O’Neill', join(folder, 'a'), '--with-answers');
  paper('Li Chen', join(folder, 'b'));
  teacher('paper', 'Bo Berg', '--test', 'oak', '--out', join(folder, 'c'));
  const graded = teacher(
    'grade',
    folder,
    '--test',
    'MAPLE',
    '--out',
    out,
    '--jobs',
    '1',
  );
  expect(graded).toMatchObject({ status: 0 });
  const grades = readFileSync(join(out, 'grades.csv'), 'utf8');
  expect(grades).toMatch(/Zoë O’Neill.*,1,1,1,1,1,1,6,/);
  expect(grades).toMatch(/Li Chen.*,0,0,0,0,0,0,0,/);
  expect(grades).not.toContain('Bo Berg');
  expect(graded.stdout).toContain('Not graded here: Test, 1 submission (c).');
});

test('a paper gives way to its key, but not once it has work in it', () => {
  const out = join(scratch(), 'paper');
  paper('Li Chen', out);
  expect(paper('Li Chen', out, '--with-answers').status).toBe(0);
  writeFiles(out, { 'exercises/01-test-predict/predictions.ts': '// mine' });
  const before = filesIn(out);
  expect(paper('Li Chen', out)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("predictions.ts may be someone's work"),
  });
  expect(filesIn(out)).toEqual(before);
});
