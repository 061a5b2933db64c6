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
import { join } from 'node:path';
import { readProject } from '../../../../src/classroom/cli/tutorial/folder';
import { root } from '../../../../src/classroom/build/root';
import { readTutorial } from '../../../../src/classroom/build/tutorial/source';

const { steps } = readTutorial();
const game = 'mon jeu é';
let cwd: string;
beforeEach(() => {
  cwd = mkdtempSync(join(tmpdir(), 'tutorial-'));
});
afterEach(() => rmSync(cwd, { recursive: true }));

function run(...words: string[]) {
  const command = join(root, 'lib', 'falling-classes.js');
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [command, ...words],
    { cwd, encoding: 'utf8' },
  );
  return { status, said: stdout + stderr };
}

function edit(path: string, change: (text: string) => string | Buffer) {
  const file = join(cwd, game, path);
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

test('step writes the project as it then stands', () => {
  expect(run('step', '15', game).status).toBe(0);
  expect(readProject(join(cwd, game))).toEqual(steps[14].files);
});

test('step takes a folder that holds only .DS_Store as empty', () => {
  mkdirSync(join(cwd, game));
  writeFileSync(join(cwd, game, '.DS_Store'), '');
  expect(run('step', '1', game).status).toBe(0);
});

test('step never writes into a folder that holds work', () => {
  mkdirSync(join(cwd, game));
  writeFileSync(join(cwd, game, 'notes.txt'), 'mine');
  const { status, said } = run('step', '1', game);
  expect([status, said]).toEqual([2, expect.stringContaining('not empty')]);
  expect(readdirSync(join(cwd, game))).toEqual(['notes.txt']);
});

test.each([
  [['step', '0', 'new'], 'from 1 to 30'],
  [['step', '1.5', 'new'], 'no step "1.5"'],
  [['step', '1', 'file'], 'is a file'],
  [['step', '1', 'file/new'], 'is a file, not a folder'],
  [['compare', '1', 'new'], 'There is no folder'],
  [['compare', '1', '.'], "none of the tutorial's files"],
])('%j is explained', (words, says) => {
  writeFileSync(join(cwd, 'file'), '');
  const { status, said } = run(...words);
  expect([status, said]).toEqual([2, expect.stringContaining(says)]);
  expect(readdirSync(cwd)).toEqual(['file']);
});

test('compare goes by the goals, shows the differences, and changes nothing', () => {
  run('step', '3', game);
  for (const path of Object.keys(steps[2].files)) {
    edit(path, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  }
  expect(run('compare', '3', game)).toEqual({
    status: 0,
    said: expect.stringMatching(/^The goals of step 3:.*Step 3 is done.\n$/s),
  });

  edit('src/main.ts', (text) => text.replace('500', '150 * 2'));
  expect(run('compare', '3', game)).toEqual({
    status: 0,
    said: expect.stringMatching(
      /-setInterval\(fall, 150 \* 2\).*Step 3 is done/s,
    ),
  });

  edit('src/main.ts', (text) => text.replace('150', "'150'"));
  const contents = () => [
    readdirSync(cwd, { recursive: true }),
    readProject(join(cwd, game)),
  ];
  const before = contents();
  expect(run('compare', '3', game)).toEqual({
    status: 1,
    said: expect.stringMatching(
      /src\/main.ts\(\d+,\d+\): error TS.*not done yet/s,
    ),
  });
  expect(contents()).toEqual(before);
});

test('compare names a file that was saved as UTF-16', () => {
  run('step', '1', game);
  edit('src/main.ts', (text) => Buffer.from(text, 'utf16le'));
  expect(run('compare', '1', game).said).toContain('not saved as UTF-8');
});
