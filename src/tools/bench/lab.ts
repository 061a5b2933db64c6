import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Course } from '../../checker/curriculum';
import { writeSite } from '../../apps/cli/lab/writeSite';
import { readCourse } from '../../apps/cli/sandbox/kit';
import { pauseMilliseconds } from '../../apps/lab/Lab';
import { launchChromium } from '../chromium';
import { ensurePackage, lib } from '../package';
import { coldRunTime } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';

const openings = 5;
const editsEach = 3;
const settleMilliseconds = 4000;

/** Notes, on the page's own clock, the last key and the last verdict drawn. */
const stopwatch = `
  window.times = {};
  addEventListener('keydown', () => (times = { key: performance.now() }), true);
  new MutationObserver((changes) => {
    if (changes.at(-1).target.dataset.busy !== 'false') return;
    requestAnimationFrame(() => (times.verdict ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ['data-busy'] });`;

export async function benchLab(): Promise<Figure[]> {
  await ensurePackage();
  const cold = await coldRunTime();
  const course = readCourse(lib);
  const site = mkdtempSync(join(tmpdir(), 'falling-classes-lab-'));
  try {
    writeSite(lib, course, site);
    const address = pathToFileURL(join(site, 'index.html')).href;
    const first: number[] = [];
    while (first.length < openings) {
      first.push((await onNewPage(address, nextVerdict)).verdict);
    }
    const later = await onNewPage(address, (page) => laterTimes(page, course));
    const bytes = readdirSync(site)
      .map((name) => gzipSync(readFileSync(join(site, name))).length)
      .reduce((a, b) => a + b);
    const afterPause = `from the end of the ${pauseMilliseconds} ms typing pause`;
    return [
      { name: 'a cold tsc plus Jest', value: cold, unit: 'ms' },
      {
        name: 'first verdict, from opening the page',
        value: median(first),
        unit: 'ms',
        limit: cold,
      },
      {
        name: `later verdicts, ${afterPause} (median)`,
        value: median(later),
        unit: 'ms',
        limit: cold / 10,
      },
      {
        name: 'the same, in the slowest exercise',
        value: Math.max(...later),
        unit: 'ms',
        limit: cold / 10,
      },
      { name: 'the site, gzipped', value: bytes / 1e6, unit: 'MB', limit: 3 },
    ];
  } finally {
    rmSync(site, { recursive: true, force: true });
  }
}

/** A new browser each time, so that nothing is compiled already. */
async function onNewPage<Result>(
  address: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
    });
    await page.addInitScript(stopwatch);
    // The browser is busy with its own start for a while. That is not ours.
    await page.waitForTimeout(settleMilliseconds);
    await page.goto(address);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** For each exercise, the median wait after a key is typed in its solution. */
async function laterTimes(page: Page, course: Course): Promise<number[]> {
  const medians: number[] = [];
  for (const { id, answers } of course.exercises) {
    await page.click(`#steps a[href="#${id}"]`);
    await page.waitForSelector(`#steps a[href="#${id}"][aria-current]`);
    for (const [path, text] of Object.entries(answers?.solution ?? {})) {
      await page.click(`#files [data-path="${path}"]`);
      await page.fill('.cm-content', `${text}// `);
    }
    await page.waitForSelector('#verdict[data-status=passed][data-busy=false]');
    const waits: number[] = [];
    while (waits.length < editsEach) {
      await page.keyboard.press('x');
      const { key, verdict } = await nextVerdict(page);
      waits.push(verdict - key - pauseMilliseconds);
    }
    medians.push(median(waits));
  }
  return medians;
}

async function nextVerdict(
  page: Page,
): Promise<{ key: number; verdict: number }> {
  await page.waitForFunction('times.verdict', null, { polling: 100 });
  if (await page.isVisible('#verdict[data-status=fault]')) {
    throw new Error(await page.innerText('#verdict'));
  }
  return page.evaluate('times');
}
