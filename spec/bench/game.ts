import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { launchChromium } from '../support/chromium';
import { buildGame } from '../../src/classroom/build/site/game';
import { median } from './Figure';
import type { Figure } from './Figure';
import { scratchFolder } from './scratchFolder';

const seconds = 10;
const rounds = 3;
const keys = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowRight',
  'ArrowRight',
  'ArrowUp',
  'ArrowLeft',
];

/** The yardstick: the least that a page can do and still paint every frame. */
const barePage = `<canvas width="300" height="600"></canvas><script>
  const pen = document.querySelector('canvas').getContext('2d');
  requestAnimationFrame(function paint(time) {
    pen.clearRect(0, 0, 300, 600);
    pen.fillRect(120, (time / 30) % 570, 30, 30);
    requestAnimationFrame(paint);
  });
</script>`;

/** The main thread's milliseconds a second, as Chromium counts them. */
async function busyTime(page: Page, pressKeys: boolean): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  const taskTime = async (): Promise<number> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return (
      1000 * (metrics.find((m) => m.name === 'TaskDuration')?.value ?? NaN)
    );
  };
  const [before, start] = [await taskTime(), performance.now()];
  for (let beat = 0; beat < seconds * 4; beat++) {
    if (pressKeys) await page.keyboard.press(keys[beat % keys.length]);
    await sleep(Math.max(0, start + (beat + 1) * 250 - performance.now()));
  }
  return ((await taskTime()) - before) / seconds;
}

/** How many of 20 presses had not changed the canvas by the next frame. */
async function latePresses(page: Page): Promise<number> {
  await page.evaluate(`late = 0;
    const picture = () => document.querySelector('#well-canvas').toDataURL();
    addEventListener('keydown', () => {
      const before = picture();
      requestAnimationFrame(() => picture() === before && late++);
    }, true)`);
  for (let n = 0; n < 20; n++) {
    await page.keyboard.press(n % 2 === 0 ? 'ArrowLeft' : 'ArrowRight');
    await sleep(100);
  }
  return page.evaluate<number>('late');
}

export async function benchGame(): Promise<Figure[]> {
  const site = scratchFolder();
  const file = join(site, 'index.html');
  await buildGame(site);
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const startGame = async (): Promise<void> => {
      await page.goto(`${pathToFileURL(file)}?seed=3`);
      // The inspector has been open, to show that it leaves no cost behind.
      for (const key of ['i', 'i', 'Enter']) await page.keyboard.press(key);
      await sleep(1000);
    };
    const bare: number[] = [];
    const playing: number[] = [];
    for (let round = 0; round < rounds; round++) {
      await page.goto(`data:text/html,${encodeURIComponent(barePage)}`);
      bare.push(await busyTime(page, true));
      await startGame();
      playing.push(await busyTime(page, true));
    }
    await page.keyboard.press('p');
    await sleep(1000);
    const paused = await busyTime(page, false);
    await startGame();
    const late = await latePresses(page);
    const size = gzipSync(readFileSync(file)).length / 1000;

    const unit = 'ms of main thread a second';
    return [
      { name: 'bare repainting page', value: median(bare), unit },
      {
        name: 'playing',
        value: median(playing),
        unit,
        limit: median(bare) / 3,
      },
      { name: 'paused', value: paused, unit, limit: 0.5 },
      {
        name: 'not drawn in the next frame',
        value: late,
        unit: 'of 20 presses',
        limit: 0,
      },
      { name: 'page', value: size, unit: 'kB gzipped', limit: 60 },
    ];
  } finally {
    await browser.close();
  }
}
