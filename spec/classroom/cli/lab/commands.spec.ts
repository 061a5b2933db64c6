import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { example } from '../../../../src/classroom/coursework/authoring/example';
import { partNames } from '../../../../src/classroom/coursework/site/parts';
import type { PartFile } from '../../../../src/classroom/coursework/site/parts';
import { course, exercise, kit, solvable } from '../../checker/support/course';
import { labContentIn, partIn } from '../../coursework/site/support';

let top: string;
let site: string;
beforeEach(() => {
  top = mkdtempSync(join(tmpdir(), 'lab '));
  site = join(top, 'Année 2', 'lab');
});
afterEach(() => rmSync(top, { recursive: true }));

function lab(...args: string[]) {
  const command = join(kit, 'falling-classes.js');
  return spawnSync(process.execPath, [command, 'lab', ...args], {
    encoding: 'utf8',
  });
}

const read = (name: string) => readFileSync(join(site, name), 'utf8');

const content = () => labContentIn(read('course.js'));

test('it writes a site that stands alone, within 3 MB gzipped', async () => {
  const { status, stdout } = lab(site);
  expect(status).toBe(0);
  expect(stdout).toContain(join(site, 'index.html'));
  const names = readdirSync(site);
  const named = [
    ...read('index.html').matchAll(/(?:href|src)="(?!data:)(.*?)"/g),
  ];
  expect(named.map(([, name]) => name)).toEqual([
    'lab.css',
    'course.js',
    'lab.js',
  ]);
  expect(names.sort()).toEqual([
    'THIRD-PARTY-NOTICES.txt',
    'checker.js',
    'course.js',
    'game.js',
    'index.html',
    'lab.css',
    'lab.js',
  ]);
  expect((await content()).links).toEqual({});
  expect(await content()).not.toHaveProperty('assignment');
  expect(
    (await content()).course.exercises.map(({ readme }) => readme),
  ).toEqual(course.exercises.map(({ readme }) => readme));
  const sizes = names.map((name) => gzipSync(read(name)).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(3_000_000);
});

test('the options choose, and a second run replaces the first', async () => {
  lab(site);
  writeFileSync(join(site, 'notes.txt'), 'mine');
  lab(site, '--exercises', '5,16', '--title', 'Lab 2', '--no-hints');
  expect(await content()).toMatchObject({
    assignment: { title: 'Lab 2', exercises: [{}, {}] },
    course: {
      exercises: [
        { label: '5', hints: [] },
        { label: '16', hints: [] },
      ],
    },
  });
  expect(read('notes.txt')).toBe('mine');
});

test('with --no-solutions no file holds an answer, not even an old one', async () => {
  // Letters and digits alone, so that no way of quoting can hide a text.
  const letters = (text: string) =>
    text.replace(/\\+(n|u\w{4})|[^a-z\d]/gi, '');
  const secrets = solvable.flatMap(({ answers, starter }) => [
    answers!.explanation,
    ...Object.values(answers!.solution).filter(
      (text) => !Object.values(starter).includes(text),
    ),
  ]);
  const found = async () => {
    const texts = readdirSync(site).map((name) =>
      name in partNames ? partIn(read(name), name as PartFile) : read(name),
    );
    const all = letters((await Promise.all(texts)).join());
    return secrets.filter((secret) => all.includes(letters(secret)));
  };
  lab(site);
  expect(await found()).toEqual(secrets);
  lab(site, '--no-solutions');
  expect(await found()).toEqual([]);
  const kite = (await content()).course.exercises.find(
    ({ label }) => label === '5',
  );
  expect(kite?.hints).toEqual(exercise(5).hints);
});

test.each(['index.html', 'course.js'])(
  'a folder with its own %s is refused',
  (name) => {
    mkdirSync(site, { recursive: true });
    writeFileSync(join(site, name), 'mine');
    const { status, stderr } = lab(site);
    expect([status, readdirSync(site), read(name)]).toEqual([
      2,
      [name],
      'mine',
    ]);
    expect(stderr).toContain(`${name} may be someone's work`);
  },
);

test('a new repository counts as empty', () => {
  mkdirSync(join(site, '.git'), { recursive: true });
  expect(lab(site).status).toBe(0);
});

test('bad input gets a reason and no stack trace', () => {
  const file = join(top, 'file');
  writeFileSync(file, '');
  for (const [args, reason] of [
    [[file], 'is a file'],
    [[join(file, 'lab')], 'a part of that path is a file'],
    [[site, '--exercises', '99'], 'There is no exercise "99"'],
  ] as const) {
    const { status, stderr } = lab(...args);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
  expect(readdirSync(top)).toEqual(['file']);
});

test('--single-file holds every part once, within 3.5 MB, and replaces only a lab', async () => {
  const file = join(site, 'lab.html');
  lab(file, '--single-file');
  expect(Buffer.byteLength(read('lab.html'))).toBeLessThan(3_500_000);
  expect(read('lab.html')).toContain(
    readFileSync(join(kit, 'THIRD-PARTY-NOTICES.txt'), 'utf8'),
  );
  expect(lab(file, '--single-file', '--exercises', '5').status).toBe(0);
  const page = read('lab.html');
  for (const part of ['Lab', 'Checker', 'Game']) {
    expect(page.split(`<script>window.fallingClasses${part} = `)).toHaveLength(
      2,
    );
  }
  expect(await partIn(page, 'course.js')).not.toContain(exercise(8).id);
  expect(readdirSync(site)).toEqual(['lab.html']);

  writeFileSync(file, 'mine');
  for (const path of [file, site]) {
    expect(lab(path, '--single-file').stderr).toContain('nothing was written');
  }
  expect(read('lab.html')).toBe('mine');
});

test("--add gives the lab a teacher's own exercise", async () => {
  for (const [path, text] of Object.entries(example)) {
    const file = join(top, '17-heavy-t', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  lab(site, '--add', join(top, '17-heavy-t'), '--exercises', '5,17');
  expect((await content()).course.exercises.map(({ label }) => +label)).toEqual(
    [5, 17],
  );
});

test('--test ships neither its word nor an exercise', async () => {
  expect(lab(site, '--test', 'maple').status).toBe(0);
  expect(await content()).toMatchObject({
    assignment: { kind: 'test', title: 'Test' },
    course: { exercises: [] },
  });
  expect(JSON.stringify(await content())).not.toContain('maple');
  expect(lab(site, '--test', 'maple', '--exercises', '5').status).not.toBe(0);
});
