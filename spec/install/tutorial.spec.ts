// A reader's own tools: one real install from step 1, and then its scripts.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { useBrowser } from '../browser/support/browser';
import { ReadersGame } from '../browser/support/readersGame';

const newPage = useBrowser();
const { steps } = readTutorial();
const last = steps[steps.length - 1];
const cwd = mkdtempSync(join(tmpdir(), 'my game é '));
afterAll(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 5 }));

// The shell is for Windows, where npm is a .cmd file.
function npm(words: string) {
  const { status, stdout, stderr } = spawnSync(`npm ${words}`, {
    cwd,
    shell: true,
    encoding: 'utf8',
  });
  const said = stripVTControlCharacters(stdout + stderr);
  if (status !== 0) throw new Error(`npm ${words} failed:\n${said}`);
  return said;
}

let written = {};
function goTo({ files }) {
  for (const path of Object.keys(written)) {
    if (!(path in files)) rmSync(join(cwd, path));
  }
  // Parcel builds at the first change. So a new file comes before its import,
  // and no file is ever half written.
  const paths = Object.keys(files).sort(
    (a, b) => Number(a in written) - Number(b in written),
  );
  for (const path of paths) {
    if (files[path] === written[path]) continue;
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(`${cwd}.draft`, files[path]);
    renameSync(`${cwd}.draft`, join(cwd, path));
  }
  written = files;
}

beforeAll(() => {
  goTo(steps[0]);
  npm('install');
});

test('step 1 passes its check, is served, and reloads as step 2', async () => {
  npm('run check');
  const isWindows = process.platform === 'win32';
  const server = spawn('npm start', { cwd, shell: true, detached: !isWindows });
  try {
    const address = await new Promise<string>((resolve, reject) => {
      let said = '';
      const listen = (data) => {
        said += stripVTControlCharacters(String(data));
        const found = /(http:\/\/localhost:\d+).*Built in/s.exec(said);
        if (found) resolve(found[1]);
        if (said.includes('Build failed')) reject(new Error(said));
      };
      server.stdout.on('data', listen);
      server.stderr.on('data', listen);
      server.on('exit', () => reject(new Error(said)));
    });
    const game = new ReadersGame(await newPage());
    await game.page.goto(address, { waitUntil: 'networkidle' });
    expect(await game.rows()).toHaveLength(20);

    // Parcel dates a build to the second. Given two builds with one date, the
    // browser would keep the first.
    await game.page.waitForTimeout(1000);
    goTo(steps[1]);
    // It may reload more than once, and cannot be read while it does.
    let cells = '';
    for (let tries = 0; tries < 100 && cells === ''; tries++) {
      await game.page.waitForTimeout(300);
      cells = await game.cells().catch(() => '');
    }
    expect(cells).toMatch(/^4,\d+$/);
    await game.page.close();
  } finally {
    // npm does not pass a signal on to Parcel, so end the whole group.
    if (server.exitCode === null) {
      const ended = once(server, 'exit');
      if (isWindows)
        spawnSync(`taskkill /t /f /pid ${server.pid}`, { shell: true });
      else process.kill(-server.pid!);
      await ended;
    }
  }
});

test('Jest runs the first test and the last', () => {
  goTo(steps[6]);
  expect(npm('test')).toMatch(/Tests: +1 passed/);
  goTo(last);
  npm('run check');
  expect(npm('test')).toMatch(/Tests: +222 passed/);
});

test("the last step's likely mistake says what the text quotes", async () => {
  goTo(last);
  const page = await newPage();
  const complaint = page.waitForEvent('console');
  await page.goto(pathToFileURL(join(cwd, 'index.html')).href);
  const quote = last.tokens.find(({ info }) => info === 'output')!.content;
  expect((await complaint).text()).toContain(quote.trim());
});

test('the build is one file, which plays from disk', async () => {
  goTo(last);
  npm('run build');
  expect(readdirSync(join(cwd, 'site'))).toEqual(['index.html']);
  const address = pathToFileURL(join(cwd, 'site', 'index.html')).href;
  const game = await ReadersGame.open(await newPage(), address);
  await game.press('ArrowDown', 3);
  expect(await game.text('#score')).toBe('3');
});
