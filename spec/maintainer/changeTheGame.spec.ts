// Makes the edits of "Change the game" on a copy of the project.
import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../src/classroom/build/root';
import { applyHunk, parseHunks } from '../../src/classroom/tutorial/hunks';
import { useBrowser } from '../browser/support/browser';
import { press } from '../browser/support/game';

const copy = fs.mkdtempSync(join(tmpdir(), 'change-the-game-'));
afterAll(() => fs.rmSync(copy, { recursive: true }));

const guide = fs.readFileSync(join(root, 'docs/learner/change-the-game.md'));
const edits = [
  ...String(guide).matchAll(/(Create|Change) `(.+)`:\n\n```\w+\n([^]*?)```/g),
];

function change(path: string, edit: (text: string) => string) {
  const file = join(copy, path);
  fs.writeFileSync(file, edit(fs.readFileSync(file, 'utf8')));
}

function run(script: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [require.resolve(script), ...args],
    { cwd: copy, encoding: 'utf8', maxBuffer: Infinity },
  );
  return { status, output: stdout + stderr };
}

function succeed(script: string, ...args: string[]) {
  const { status, output } = run(script, ...args);
  if (status !== 0) throw new Error(output);
  return output;
}

/** The exercises, and the script that judges answers to them. */
const judging = () =>
  succeed(
    'tsx/cli',
    '-e',
    `require('./src/classroom/build/kit/course').buildCourse().then(
      ({ exercises, scripts }) => console.log(
        JSON.stringify([exercises.map(({ id }) => id), scripts])))`,
  );

let judgingBefore: string;

beforeAll(() => {
  const notCopied = /^(node_modules|dist|lib|\.git|\.cache|\.parcel-cache)$/;
  for (const name of fs.readdirSync(root)) {
    if (notCopied.test(name)) continue;
    fs.cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  const packages = join(root, 'node_modules');
  fs.symlinkSync(packages, join(copy, 'node_modules'), 'junction');
  judgingBefore = judging();

  for (const [, verb, path, code] of edits) {
    if (verb === 'Create') fs.writeFileSync(join(copy, path), code);
    else change(path, (text) => parseHunks(code).reduce(withHunk, text));
  }
  succeed(
    'tsx/cli',
    '-e',
    "require('./src/classroom/build/site/game').buildGame('dist')",
  );
});

const withHunk = (text, hunk) => applyHunk(text, hunk);
const newPage = useBrowser();

async function open(query: string, prepare = '') {
  const page = await newPage();
  await page.addInitScript(prepare);
  await page.goto(pathToFileURL(join(copy, 'dist/index.html')).href + query);
  return page;
}

test('a piece takes two files, a rule two and a key one', () => {
  expect(edits.map(([, , path]) => path)).toEqual([
    'src/pieces/Vee.ts',
    'src/pieces/classicPieces.ts',
    'src/variants/SprintGame.ts',
    'src/ui/session/modes.ts',
    'src/ui/input/actions.ts',
  ]);
});

test('the game compiles, and its specs pass', () => {
  const config = { extends: './tsconfig.json', include: ['src/main.ts'] };
  fs.writeFileSync(join(copy, 'game.json'), JSON.stringify(config));
  succeed('typescript/bin/tsc', '-p', 'game.json');
  const output = succeed('jest/bin/jest', '--selectProjects=game', '--verbose');
  expect(output).toContain('Vee.checkAndMoveToLeft');
});

test('answers are judged by the very same code as before', () => {
  expect(judging() === judgingBefore).toBe(true);
});

test('the piece is dealt, has a colour, and shows in the inspector', async () => {
  const page = await open('?piece=Vee&at=3,18&key=left');
  await page.getByText('Press ←').waitFor();
  await press(page, 'ArrowLeft');
  expect(await page.textContent('#calls')).toContain('Vee.checkAndMoveToLeft');
  expect(await page.textContent('#source-place')).toContain('pieces/Vee.ts');
  expect(await page.textContent('#diagram')).toContain('Vee');

  const colour = await page.$eval('#well-canvas', (well: HTMLCanvasElement) => {
    const cell = well.width / 10;
    const pen = well.getContext('2d')!;
    return [...pen.getImageData(2.15 * cell, 20.15 * cell, 1, 1).data];
  });
  const [red, green, blue] = colour;
  const saturation = Math.max(red, green, blue) - Math.min(red, green, blue);
  expect(saturation).toBeGreaterThan(50);

  const bag = await page.evaluate(
    'new FallingClasses.Game({ preview: 15 }).next.map((it) => it.kind)',
  );
  expect(bag).toContain('Vee');
});

test('the rule is a mode, and the inspector shows it at work', async () => {
  const page = await open('?inspect');
  await page.waitForSelector('#inspector');
  await page.getByRole('radio', { name: 'Sprint' }).check();
  expect(page.url()).toContain('mode=sprint');
  await page.getByRole('button', { name: 'Start' }).click();
  await page.evaluate('void (game.lines = 10)');
  await press(page, 'Space');
  expect(await page.textContent('#card-title')).toBe('Game over');
  await page.locator('#calls button', { hasText: 'SprintGame.lock' }).click();
  expect(await page.textContent('#source-place')).toContain('SprintGame.ts');
});

test('the key works, also for a player whose settings are older', async () => {
  const data = {
    keys: { left: ['KeyJ'] },
    ...{ repeatDelay: 167, repeatInterval: 33, level: 1 },
    ...{ ghost: true, sound: false },
  };
  const saved = JSON.stringify(JSON.stringify({ version: 1, data }));
  const page = await open(
    '?piece=T&at=3,5',
    `localStorage['falling-classes.settings'] = ${saved}`,
  );
  await page.waitForSelector('#inspector');
  await press(page, 'h');
  expect(await page.evaluate('game.current.direction')).toBe('right');
  expect(await page.textContent('#keys')).toMatch(/^LeftJ.*Half turnH/);
  expect(await page.textContent('#notices')).toBe('');
});

test('a faulty piece fails under its own name, with a picture', () => {
  change('src/pieces/Vee.ts', (text) =>
    text.replace('LeftIfClear(...this.squares)', 'LeftIfClear(this.s1)'),
  );
  const { status, output } = run(
    'jest/bin/jest',
    'spec/pieces/contract',
    '--selectProjects=game',
  );
  expect(status).toBe(1);
  expect(output).toMatch(/● Vee.checkAndMoveToLeft[^]*before +expected +yours/);
  expect(output).toContain('1 failed');
});
