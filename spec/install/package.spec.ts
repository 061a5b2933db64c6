// A teacher installs the package; a student then needs nothing but Node.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../src/classroom/build/root';
import { useBrowser } from '../browser/support/browser';
import { course, solvable } from '../classroom/checker/support/course';
import { scratch, Student } from '../classroom/cli/support/cli';

const newPage = useBrowser();

// The shell is for Windows, where npm is a .cmd file.
function run(line: string, cwd: string) {
  const options = { cwd, shell: true, encoding: 'utf8' } as const;
  const { status, stdout, stderr } = spawnSync(line, options);
  if (status !== 0) throw new Error(`${line} failed:\n${stdout}${stderr}`);
  return stdout;
}

function fromTarball() {
  const folder = scratch();
  run(`npm pack --pack-destination "${folder}"`, root);
  return `--offline "${join(folder, fs.readdirSync(folder)[0])}"`;
}

/** A repository of the files as they stand, committed or not. */
function fromGit() {
  // npm does not decode the %20 in a git URL.
  const folder = fs.mkdtempSync(join(dirname(scratch()), 'falling-classes-'));
  repositories.push(folder);
  const ignored = /^(\.git|\.cache|\.parcel-cache|node_modules|lib|dist)$/;
  for (const name of fs.readdirSync(root).filter((n) => !ignored.test(n))) {
    fs.cpSync(join(root, name), join(folder, name), { recursive: true });
  }
  const author = '-c user.name=Spec -c user.email=spec@example.org';
  run(`git init -q && git add -A && git ${author} commit -qm Copy`, folder);
  return `"git+${pathToFileURL(folder)}"`;
}

const repositories: string[] = [];
afterAll(() => {
  repositories.forEach((folder) => fs.rmSync(folder, { recursive: true }));
});

/** Makes any use of the network by Node an error. */
function offline() {
  const path = join(scratch(), 'offline.js');
  fs.writeFileSync(
    path,
    `require('net').Socket.prototype.connect = () => process.exit(99);`,
  );
  return `node -r "${path}"`;
}

/** Installs the package, and makes a workspace that then leaves the school. */
function workspaceFrom(source: string, flags = '') {
  const school = scratch();
  fs.writeFileSync(join(school, 'package.json'), '{"private":true}');
  run(`npm install --no-audit --no-fund ${source}`, school);
  const installed = fs.readdirSync(join(school, 'node_modules'));
  expect(installed.filter((n) => n[0] !== '.')).toEqual(['falling-classes']);
  run(`npx --offline --no falling-classes init lab ${flags}`, school);

  const student = new Student(join(scratch(), 'lab'));
  fs.renameSync(join(school, 'lab'), student.root);
  fs.rmSync(school, { recursive: true });
  return student;
}

test('from npm pack, a student solves every exercise and plays', async () => {
  const student = workspaceFrom(fromTarball());
  const before = JSON.parse(student.run('check', '--json').stdout).exercises;
  expect(before.map(({ status }) => status)).toEqual(
    course.exercises.map(() => 'untouched'),
  );
  solvable.forEach(({ label }) => student.solve(label));
  const check = `${offline()} course check --exercises 1-16,d1-d7`;
  expect(run(check, student.root)).toContain('23 of 23 passed');
  run(`node "${require.resolve('typescript/bin/tsc')}"`, student.root);

  const page = await newPage();
  await page.goto(await student.start('play', '16', '--port', '0').address());
  expect(await page.evaluate('game.current.constructor.name')).toBe('MyPiece');
  await page.goto(await student.start('play', 'd1', '--port', '0').address());
  expect(await page.evaluate('game.constructor.name')).toBe('PenaltyGame');
  expect(await page.locator('#notices p').count()).toBe(0);
});

test('from a git URL, a student solves one and runs npm test', () => {
  const student = workspaceFrom(fromGit(), '--exercises 5');
  student.solve(5);
  expect(run('npm test --offline', student.root)).toContain('1 of 1 passed');
});
