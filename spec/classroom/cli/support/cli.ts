import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { changeTogether, inFolder } from '../../../../src/classroom/cli/disk';
import { exercise, kit } from '../../checker/support/course';

export const installed = join(kit, 'falling-classes.js');

const folders: string[] = [];
const stops: (() => Promise<unknown>)[] = [];
afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));
afterAll(() => {
  for (const folder of folders) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
});

/** Every path in these specs has spaces and accents. */
export function scratch() {
  folders.push(mkdtempSync(join(tmpdir(), 'Zoë & her été ')));
  return folders[folders.length - 1];
}

export function writeFiles(folder: string, files) {
  changeTogether(inFolder(folder, files));
}

/** The bytes of every file in a folder and below it, by path. */
export function filesIn(root: string) {
  const paths = readdirSync(root, { recursive: true }).map(String);
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path, readFileSync(join(root, path))]),
  );
}

export function node(args: string[], options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    ...options,
  });
  return { status, stdout, stderr };
}

/** The installed command, as a teacher runs it. */
export function teacher(...args: string[]) {
  return node([installed, ...args], { cwd: tmpdir() });
}

/** A workspace, and what a student does in it. */
export class Student {
  constructor(readonly root: string) {}

  static with(exercises: string, ...flags: string[]) {
    const root = join(scratch(), 'my work');
    const made = teacher('init', root, '--exercises', exercises, ...flags);
    expect(made).toMatchObject({ status: 0, stderr: '' });
    return new Student(root);
  }

  run(...args: string[]) {
    return node(['course', ...args], { cwd: this.root });
  }

  start(...args: string[]) {
    return new Running(['course', ...args], this.root);
  }

  /** The exercise's main file. */
  file(number: number | string) {
    const { id, starter } = exercise(number);
    return join(this.root, 'exercises', id, Object.keys(starter)[0]);
  }

  read(number: number | string) {
    return readFileSync(this.file(number), 'utf8');
  }

  /** Pastes the solution, with a change to its main file if one is given. */
  solve(number: number | string, change = (text: string) => text) {
    const { id, solution, starter } = exercise(number);
    const [main] = Object.keys(starter);
    writeFiles(join(this.root, 'exercises', id), {
      ...solution,
      [main]: change(solution[main]),
    });
  }
}

/** A command that keeps going, such as `watch`. It ends with the test. */
export class Running {
  all = '';
  private read = 0;
  private readonly child;
  private readonly ended;

  constructor(args: string[], cwd: string) {
    this.child = spawn(process.execPath, args, { cwd });
    this.ended = once(this.child, 'close');
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (this.all += text));
    }
    stops.push(() => (this.child.kill(), this.ended));
  }

  press(keys: string) {
    this.child.stdin.write(keys);
  }

  /** Waits for these words. Answers with all that is new since last time. */
  async says(words: string) {
    for (let tries = 0; !this.all.includes(words, this.read); tries++) {
      if (tries > 3000 || this.child.exitCode !== null) {
        throw new Error(`No "${words}" in:\n${this.all.slice(this.read)}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    const news = this.all.slice(this.read);
    this.read = this.all.length;
    return news;
  }

  /** The address that it printed. */
  async address() {
    return /http:\S+/.exec(await this.says('Play at'))![0];
  }

  async status() {
    return (await this.ended)[0];
  }
}
