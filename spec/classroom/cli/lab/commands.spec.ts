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
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { example } from '../../../../src/classroom/coursework/authoring/example';
import { course, exercise, kit } from '../../checker/support/course';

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

function content() {
  const window = { fallingClassesLab: { course, links: {} } };
  runInNewContext(read('course.js'), { window });
  return window.fallingClassesLab;
}

test('it writes a site that stands alone, within 3 MB gzipped', () => {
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
    'checker.js',
    'course.js',
    'game.js',
    'index.html',
    'lab.css',
    'lab.js',
  ]);
  expect(content().links).toEqual({});
  expect(content().course.exercises.map(({ readme }) => readme)).toEqual(
    course.exercises.map(({ readme }) => readme),
  );
  const sizes = names.map((name) => gzipSync(read(name)).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThan(3_000_000);
});

test('--exercises chooses, and a second run replaces the first', () => {
  lab(site);
  writeFileSync(join(site, 'notes.txt'), 'mine');
  expect(lab(site, '--exercises', '5,16').status).toBe(0);
  expect(content().course.exercises.map(({ label }) => +label)).toEqual([
    5, 16,
  ]);
  expect(read('notes.txt')).toBe('mine');
});

test('with --no-solutions no file holds an answer, not even an old one', () => {
  // Letters and digits alone, so that no way of quoting can hide a text.
  const letters = (text: string) =>
    text.replace(/\\+(n|u\w{4})|[^a-z\d]/gi, '');
  const secrets = course.exercises.flatMap(({ answers, starter }) => [
    answers!.explanation,
    ...Object.values(answers!.solution).filter(
      (text) => !Object.values(starter).includes(text),
    ),
  ]);
  const found = () => {
    const all = letters(readdirSync(site).map(read).join());
    return secrets.filter((secret) => all.includes(letters(secret)));
  };
  lab(site);
  expect(found()).toEqual(secrets);
  lab(site, '--no-solutions');
  expect(found()).toEqual([]);
  const kite = content().course.exercises.find(({ label }) => label === '5');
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
    expect(stderr).toContain('holds other things');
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

test('--single-file holds every part once, and replaces only a lab', () => {
  const file = join(site, 'lab.html');
  expect(lab(file, '--single-file').status).toBe(0);
  expect(lab(file, '--single-file', '--exercises', '5').status).toBe(0);
  const page = read('lab.html');
  for (const part of ['Lab', 'Checker', 'Game']) {
    expect(page.split(`<script>window.fallingClasses${part} = `)).toHaveLength(
      2,
    );
  }
  expect(page).not.toContain(exercise(8).id);
  expect(readdirSync(site)).toEqual(['lab.html']);

  writeFileSync(file, 'mine');
  for (const path of [file, site]) {
    expect(lab(path, '--single-file').stderr).toContain('nothing was written');
  }
  expect(read('lab.html')).toBe('mine');
});

test('--no-hints leaves them out', () => {
  lab(site, '--no-hints');
  expect(content().course.exercises.flatMap(({ hints }) => hints)).toEqual([]);
});

test("--add gives the lab a teacher's own exercise", () => {
  for (const [path, text] of Object.entries(example)) {
    const file = join(top, '17-heavy-t', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  lab(site, '--add', join(top, '17-heavy-t'), '--exercises', '5,17');
  expect(content().course.exercises.map(({ label }) => +label)).toEqual([
    5, 17,
  ]);
});

test('--test ships its word and no exercise', () => {
  expect(lab(site, '--test', 'maple').status).toBe(0);
  expect(content()).toMatchObject({
    test: { word: 'maple' },
    course: { exercises: [] },
  });
  expect(lab(site, '--test', 'maple', '--exercises', '5').status).not.toBe(0);
});
