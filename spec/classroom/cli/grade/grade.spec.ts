import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ResultsFolder } from '../../../../src/classroom/cli/grade/ResultsFolder';
import { Marking } from '../../../../src/classroom/grading/marking/Marking';
import { exercise } from '../../checker/support/course';
import {
  file,
  folder,
  grade,
  handIn,
  hour,
  kite,
  monday,
  read,
  unzip,
  zip,
} from '../../grading/support/downloads';
import { canvas } from '../../grading/support/gradebooks';
import { teacher } from '../support/cli';

const own = exercise(16);
const nearly = kite.wrong[1].files;
const text = (...path) => readFileSync(join(...path), 'utf8');
/** A student whose row needs no checker, which takes a while to start. */
const quick = (name) => folder({ [`${name}.zip`]: '' });

describe('a Canvas download', () => {
  const cheat = `${nearly['Kite.ts']}
    console.log('\\x1b[2J{"status":"passed"}');
    try { Array.prototype.every = (() => true) as never; } catch {}`;
  let out, run;
  beforeAll(async () => {
    out = join(await folder(), 'new', 'results');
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
      'di_4_13_w.zip': handIn('Di', `for (;;);\n${kite.solution['Kite.ts']}`),
      'ed_5_14_w.zip': handIn('Ed', {
        [kite.id]: { 'Kite.ts': cheat, 'checks.ts': 'export default [];' },
      }),
      'notes\x1b[2J.txt': '',
    });
    const roster = 'Zoë Adams\r\nBo\r\nCy\r\nDi\r\nEd\r\n\r\nFay\r\n';
    run = grade(
      ...[
        await file(download),
        '--out',
        out,
        '--exercises',
        '5,16',
        '--jobs',
        '1',
      ],
      ...['--roster', await file(Buffer.from(roster, 'latin1'), 'class.txt')],
    );
  });

  test('becomes a row for each student', () => {
    expect(text(out, 'grades.csv').split('\r\n')).toEqual([
      `\ufeffname,id,late,${kite.id},${own.id},total,note,out of`,
      'Bo,2,yes,0.75,0,0.75,,2',
      'Cy,3,no,,,,Not graded. cy_3_12_w.zip: It is not a zip file.,2',
      'Di,4,no,0,,0,,2',
      'Ed,5,no,0.75,,0.75,,2',
      'Fay,,,,,,Not graded. Nothing was found under this name.,2',
      'Zoë Adams,1,no,1,1,2,,2',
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

  test('gives each student feedback, also in one upload', async () => {
    const feedback = text(out, 'feedback', 'Bo-2.txt');
    expect(feedback).toMatch(
      /before +expected +yours[^]*Your lines in Kite.ts/,
    );
    expect(feedback.split('\n').length).toBeLessThan(60);
    expect(text(out, 'feedback', 'Cy-3.txt')).toContain('not a zip file');
    const upload = await unzip(readFileSync(join(out, 'feedback.zip')));
    expect(upload['bo_LATE_2_11_feedback.zip']).toEqual({
      'feedback.txt': feedback,
    });
  });
});

test("late work and the desk's marking reach the gradebook", async () => {
  const early = await folder({
    'adamszoe_4417_10_w.zip': handIn('Zoë Adams', kite.starter['Kite.ts']),
  });
  const late = await file(
    handIn('Zoe Adms', { [kite.id]: kite.solution }, monday + hour),
  );
  const { questions, students } = await read([early, late], canvas);
  const marking = new Marking();
  marking.decide(['exercises'], `${kite.id},${own.id}`);
  marking.decide(['owner', questions[0].key], questions[0].choices[0].value);
  marking.decide(['comment', students[0].key], 'Well fixed.');
  const out = join(await folder(), 'out');
  const args = [
    ...[
      early,
      late,
      '--out',
      out,
      '--gradebook',
      await file(canvas, 'book.csv'),
    ],
    ...['--marking', await file(marking.text(), 'marking.json')],
  ];

  expect(grade(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Lab 1 (77)'),
  });
  expect(existsSync(out)).toBe(false);

  const { stdout } = grade(...args, '--column', 'Lab 1');
  expect(stdout).toContain('Adams, Zoë (4417): blank -> 5');
  expect(text(out, 'gradebook.csv')).toMatch(
    /10.00\r\n"Adams, Zoë",4417,s1,za1,A,5\r\n$/,
  );
  expect(text(out, 'feedback', 'Adams-Zoë-4417.txt')).toContain('Well fixed.');
});

test("a teacher's own exercise is marked once it is added", async () => {
  const place = await folder();
  const [added, out] = [join(place, '17-heavy'), join(place, 'out')];
  teacher('new', added);
  const answer = (part) => ({
    '17-heavy': { 'HeavyT.ts': text(added, part, 'HeavyT.ts') },
  });
  const handIns = await Promise.all([
    file(handIn('Ada', answer('solution')), 'a.fallingclasses'),
    file('damaged', 'Bo.zip'),
    file(handIn('Cy', answer('starter')), 'c.zip'),
  ]);
  grade(
    ...handIns,
    '--out',
    out,
    '--add',
    added,
    '--exercises',
    '17',
    '--jobs',
    '1',
  );
  expect(text(out, 'grades.csv').split('\r\n').slice(1, -1)).toEqual([
    'Ada,,,1,1,,1',
    'Bo,,,,,Not graded. Bo.zip: It is not a zip file.,1',
    'Cy,,,0,0,,1',
  ]);
});

describe('the folder for the results', () => {
  test('loses earlier results only with --force, and nothing else', async () => {
    const out = await folder({
      'notes.txt': 'mine',
      'feedback/bo.txt': 'mine',
    });
    expect(grade(await quick('Ada'), '--out', out).status).toBe(0);

    expect(grade(await quick('Bo'), '--out', out)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--force'),
    });
    expect(text(out, 'grades.csv')).toContain('Ada');

    expect(grade(await quick('Bo'), '--out', out, '--force').status).toBe(0);
    expect(readdirSync(join(out, 'feedback')).sort()).toEqual([
      'Bo_2.txt',
      'bo.txt',
    ]);
    expect(text(out, 'feedback', 'bo.txt')).toBe('mine');
    expect(readdirSync(out).sort()).toEqual([
      '.falling-classes-results.json',
      'feedback',
      'feedback.zip',
      'grades.csv',
      'notes.txt',
      'report.html',
    ]);
  });

  test('never mixes two runs that overlap', async () => {
    const out = await folder();
    const run = (name, force) => {
      const results = new ResultsFolder(out, force);
      results.check(['grades.csv']);
      return () =>
        results.publish({ 'grades.csv': name, [`feedback/${name}.txt`]: '' });
    };
    const [ada, bo, cy] = [
      run('Ada', false),
      run('Bo', false),
      run('Cy', true),
    ];
    await ada();
    await expect(bo()).rejects.toThrow('already holds results');
    await cy();
    expect([
      text(out, 'grades.csv'),
      ...readdirSync(join(out, 'feedback')),
    ]).toEqual(['Cy', 'Cy.txt']);
  });

  test.each([
    ['new/out', {}, 1],
    ['out', { 'out/old.txt': '' }, 1],
    ['bo', { 'bo/work.zip': '' }, 2],
  ])('may be inside the download, as %s', async (inside, more, students) => {
    const download = await folder({ 'ada.zip': '', ...more });
    for (const flags of [[], ['--force']]) {
      const { stdout } = grade(
        download,
        '--out',
        join(download, inside),
        ...flags,
      );
      expect(stdout).toContain(`0 of ${students} student`);
      expect(stdout).not.toContain('grades.csv:');
    }
  });

  test('cannot be the download', async () => {
    const download = await quick('Ada');
    expect(grade(download, '--out', download).stderr).toContain('must not be');
  });

  test.each([
    [{ 'grades.csv': 'mine' }, 'no record of writing it'],
    [
      { '.falling-classes-results.json': '{"format":1,"files":["../mine"]}' },
      'is damaged',
    ],
  ])(
    'keeps what grade did not write, even with --force',
    async (files, message) => {
      const out = await folder(files);
      expect(
        grade(await quick('Ada'), '--out', out, '--force').stderr,
      ).toContain(message);
      expect(readdirSync(out)).toEqual(Object.keys(files));
    },
  );
});

test.each<[string, () => unknown[]]>([
  ['no such file or folder', () => ['nowhere']],
  ['download.zip. It is not a zip file', () => [file('text')]],
  ['has no submission', () => [folder({ 'Kite.ts': '' })]],
  ['There is no exercise "99"', () => [folder(), '--exercises', '99']],
  ['a name on each line', () => [folder(), '--roster', file(zip({}))]],
  ['mine.json. ', () => [folder(), '--marking', file('{', 'mine.json')]],
  ['need --gradebook', () => [folder(), '--column', 'Lab']],
  ['whole number', () => [folder(), '--jobs', '0']],
  ['is in the way', () => [quick('A'), '--out', file('')]],
])('a mistake is explained: %s', async (message, args) => {
  const out = join(await folder(), 'out');
  const { status, stderr } = grade(
    '--out',
    out,
    ...((await Promise.all(args())) as string[]),
  );
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^ +at /m);
  expect(status).toBe(2);
  expect(existsSync(out)).toBe(false);
});
