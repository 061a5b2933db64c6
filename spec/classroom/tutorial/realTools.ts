// What a reader with Node would find: the real tsc, Jest, Parcel and Chromium.
import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { visitsTo } from '../../../src/classroom/tutorial/judge/visits';
import { root } from '../../../src/classroom/build/root';

const modules = join(root, 'node_modules');

export function writeFolder(folder: string, files) {
  for (const name of ['src', 'spec', 'site', 'jest.config.js']) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
  for (const path of Object.keys(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), files[path]);
  }
  rmSync(join(folder, 'node_modules'), { force: true });
  symlinkSync(modules, join(folder, 'node_modules'), 'junction');
}

/** Do the check and the tests pass? */
export function scriptsPass(folder: string, scripts: string[]) {
  return scripts.every((script) => {
    const options = { cwd: folder, shell: true, timeout: 100_000 };
    return spawnSync(`npm run ${script}`, options).status === 0;
  });
}

function bundled(options) {
  const settings = { bundle: true, write: false, logLevel: 'silent' };
  return buildSync({ ...settings, ...options }).outputFiles![0].text;
}

/** The page's time, which starts at 1 so that the seed is the judge's. */
const clock = `${bundled({
  entryPoints: [join(root, 'src/classroom/tutorial/judge/fake/Clock.ts')],
  globalName: 'time',
})}
  window.clock = new time.Clock();
  const { performance: _, ...timers } = clock.globals(1);
  Object.assign(window, timers);`;

function play(actions) {
  const { clock } = window as never as { clock };
  return actions.map(([name, times]) => {
    const [key, how] = name.split('+').reverse();
    for (let count = 0; count < times; count++) {
      if (key === 'wait')
        for (let frame = 0; frame < 5; frame++) clock.pass(100);
      const press = new KeyboardEvent('keydown', {
        key: key === 'Space' ? ' ' : key,
        ...{
          ctrlKey: how === 'Ctrl',
          altKey: how === 'Alt',
          metaKey: how === 'Cmd',
        },
        ...{ repeat: how === 'held', bubbles: true },
      });
      if (key !== 'wait') document.body.dispatchEvent(press);
    }
    if (key !== 'wait') clock.pass(5);
    const sums = [...document.querySelectorAll('canvas')].map((canvas) => {
      const { width, height } = canvas;
      const { data } = canvas
        .getContext('2d')!
        .getImageData(0, 0, width, height);
      const pixels = new Int32Array(data.buffer);
      let sum = 0;
      for (const pixel of pixels) sum = (Math.imul(sum, 31) + pixel) | 0;
      return sum;
    });
    return `${sums} ${document.body.innerText}`;
  });
}

/**
 * Every pixel and word of two games, or nothing if the page fails. Parcel is
 * slow, so where only the TypeScript is in doubt esbuild stands in for it.
 */
export async function film(page: Page, folder: string, byParcel: boolean) {
  if (byParcel && !scriptsPass(folder, ['build'])) return;
  const read = (path: string) => readFileSync(join(folder, path), 'utf8');
  const script = () =>
    bundled({ entryPoints: [join(folder, 'src/main.ts')], format: 'esm' });
  let hasFailed = false;
  page.on('pageerror', () => (hasFailed = true));
  await page.addInitScript(clock);
  await page.route('**/*', (route) => {
    const path = new URL(route.request().url()).pathname;
    const contentType = path.endsWith('.html')
      ? 'text/html'
      : 'text/javascript';
    const isScript = path === '/src/main.ts';
    const body = byParcel
      ? read(`site${path}`)
      : isScript
        ? script()
        : read(path);
    return route.fulfill({ contentType, body });
  });
  const frames: string[] = [];
  try {
    for (const { actions } of visitsTo('', [])) {
      await page.goto('http://localhost/index.html', { timeout: 30_000 });
      const giveUp = setTimeout(() => page.close(), 60_000);
      const played = page.evaluate(play, actions);
      frames.push(...(await played.finally(() => clearTimeout(giveUp))));
    }
  } catch {
    hasFailed = true;
  }
  await page.close();
  return hasFailed ? undefined : frames.join('\n');
}
