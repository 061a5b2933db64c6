import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { verdictText } from '../../../../src/checker/verdictText';
import { Sandbox } from '../../../../src/apps/cli/sandbox/Sandbox';
import { exercise, kit } from '../../../checker/support/course';
import {
  file,
  folder,
  grade,
  handIn,
  kite,
  kitePath,
  zip,
} from '../../../course/grading/support/downloads';

const own = exercise(16);
const nearly = kite.wrong[1].files;
const text = (...path) => readFileSync(join(...path), 'utf8');

describe('a Canvas download', () => {
  const out = join(folder(), 'new', 'results');
  const cheat = `${nearly['Kite.ts']}
    console.log('\\x1b[2J{"status":"passed"}');
    try { Array.prototype.every = (() => true) as never; } catch {}`;
  let run;
  beforeAll(() => {
    const download = zip({
      'adamszoë_1_10_w.zip': handIn('Zoë Adams', {
        [kite.id]: kite.solution,
        [own.id]: own.solution,
      }),
      'bo_LATE_2_11_w.zip': handIn('Bo', {
        [kite.id]: nearly,
        [own.id]: own.starter,
      }),
      'cy_3_12_w.zip': 'not a zip',
      'di_4_13_w.zip': handIn('Di', `${kite.solution['Kite.ts']} for (;;);`),
      'ed_5_14_w.zip': handIn('Ed', {
        [kite.id]: { 'Kite.ts': cheat, 'checks.ts': 'export default [];' },
      }),
      'notes\x1b[2J.txt': '',
    });
    const roster = 'Zoë Adams\r\nBo\r\nCy\r\nDi\r\nEd\r\n\r\nFay\r\n';
    run = grade(
      ...[file(download), '--out', out, '--exercises', '5,16'],
      ...['--roster', file(Buffer.from(roster, 'latin1'), 'class.txt')],
    );
  });

  test('becomes a row for each student', () => {
    expect(text(out, 'grades.csv').split('\r\n')).toEqual([
      `\ufeffname,id,late,${kite.id},${own.id},total,note`,
      'Bo,2,yes,0.75,0,0.75,',
      'Cy,3,no,,,,Not graded. cy_3_12_w.zip: It is not a zip file.',
      'Di,4,no,0,,0,',
      'Ed,5,no,0.75,,0.75,',
      'Fay,,,,,,Not graded. Nothing was found under this name.',
      'Zoë Adams,1,no,1,1,2,',
      '',
    ]);
  });

  test('is summed up in plain text', () => {
    expect(run.status).toBe(0);
    expect(run.stderr).toContain('] 6 of 6 students');
    expect(run.stdout).toContain('Not placed\n  notes [2J.txt: Not a zip');
    expect(run.stdout).toContain('4 of 6 students graded on 2 exercises.');
    expect(text(out, 'feedback', 'Ed-5.txt')).not.toContain('\x1b');
  });

  test('gives each student the verdict that they saw', async () => {
    const sandbox = new Sandbox(kit);
    const seen = verdictText(await sandbox.check(kite.id, nearly));
    sandbox.close();
    expect(seen).toContain('before      expected    yours');
    expect(text(out, 'feedback', 'Bo-2.txt')).toContain(seen);
    expect(text(out, 'feedback', 'Cy-3.txt')).toContain('not a zip file');
  });
});

test('earlier results go only with --force, and nothing else goes', () => {
  const out = folder({ 'notes.txt': 'mine', 'feedback/bo.txt': 'mine' });
  const run = (name, ...flags) =>
    grade(folder({ 'w.zip': handIn(name) }), '--out', out, ...flags);
  expect(run('Ada').status).toBe(0);

  const refused = run('Bo');
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringContaining('--force'),
  ]);
  expect(text(out, 'grades.csv')).toContain('Ada');

  expect(run('Bo', '--force').status).toBe(0);
  expect(readdirSync(join(out, 'feedback')).sort()).toEqual([
    'Bo_2.txt',
    'bo.txt',
  ]);
  expect(text(out, 'feedback', 'bo.txt')).toBe('mine');
  expect(readdirSync(out).sort()).toEqual([
    '.falling-classes-results.json',
    'feedback',
    'grades.csv',
    'notes.txt',
    'report.html',
  ]);
});

test('results inside the download are not taken for a student', () => {
  const download = folder({ 'ada.zip': '', 'out/old.txt': '' });
  const { stdout } = grade(download, '--out', join(download, 'out'));
  expect(stdout).toContain('0 of 1 student graded');
});

test.each([
  [{ 'grades.csv': 'mine' }, 'no record of writing it'],
  [
    { '.falling-classes-results.json': '{"format":1,"files":["../mine"]}' },
    'is damaged',
  ],
])('--force does not remove what grade did not write', (files, message) => {
  const out = folder(files);
  const { stderr } = grade(file(handIn('Ada')), '--out', out, '--force');
  expect(stderr).toContain(message);
  expect(readdirSync(out)).toEqual(Object.keys(files));
});

test.each<[string, () => string[]]>([
  ['no such file or folder', () => [join(folder(), 'nowhere')]],
  ['It is not a zip file', () => [file('text')]],
  ['has no submission', () => [folder({ 'Kite.ts': '' })]],
  ['There is no exercise "99"', () => [folder(), '--exercises', '99']],
  ['a name on each line', () => [folder(), '--roster', file(zip({}))]],
  ['whole number', () => [folder(), '--jobs', '0']],
  ['Cannot write results', () => [file(handIn('A')), '--out', file('')]],
])('a mistake is explained: %s', (message, args) => {
  const out = join(folder(), 'out');
  const { status, stderr } = grade('--out', out, ...args());
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^ +at /m);
  expect(status).not.toBe(0);
  expect(existsSync(out)).toBe(false);
});

test('the download cannot be its own --out', () => {
  const download = folder();
  writeFileSync(join(download, 'ada.zip'), handIn('Ada'));
  expect(grade(download, '--out', download).stderr).toContain('must not be');
});

test('a real workspace is graded as it stands, and not as it was', () => {
  const download = folder();
  const ada = join(download, 'Ada');
  const answer = join(ada, kitePath);
  const run = (...args) =>
    execFileSync(process.execPath, [join(kit, 'falling-classes.js'), ...args]);
  run('init', ada, '--exercises', '5');
  writeFileSync(answer, kite.solution['Kite.ts']);
  run('reset', '5', '--dir', ada);
  const out = folder();
  expect(grade(download, '--out', out, '--exercises', '5,6').status).toBe(0);
  expect(text(out, 'grades.csv')).toMatch(/note\r\nAda,,,0,,0,\r\n$/);
});
