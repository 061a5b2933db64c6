import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import type { Course, Files } from '../../src/classroom/checker/Course';
import { labFiles } from '../../src/classroom/coursework/site/labSite';
import { oneFile } from '../../src/classroom/coursework/site/oneFile';
import { readLabParts, writeSite } from '../../src/classroom/cli/lab/writeSite';
import { readCourse } from '../../src/classroom/cli/sandbox/kit';
import { pauseMilliseconds } from '../../src/classroom/pages/lab/Verdicts';
import { launchChromium } from '../support/chromium';
import { ensurePackage, lib } from '../../src/classroom/build/package';
import { coldRunTime } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';
import { scratchFolder } from './scratchFolder';

const openings = 3;
const editsEach = 3;
const settleMilliseconds = 4000;

/** A cheap Chromebook is about this many times slower. */
const slowdown = 4;

/**
 * Notes, on the page's own clock, when the task and editor were first drawn,
 * the last key and the last verdict, and the longest wait from a key to the
 * end of the frame that shows it.
 */
const stopwatch = `
  window.times = { slowestKey: 0 };
  const drawn = (note) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now());
    port2.postMessage(0);
  });
  addEventListener('keydown', ({ timeStamp }) => {
    Object.assign(times, { key: performance.now(), verdict: undefined });
    drawn((now) => (times.slowestKey = Math.max(times.slowestKey, now - timeStamp)));
  }, true);
  new MutationObserver((changes) => {
    // The first status is set as the task and the editor are filled.
    drawn((now) => (times.shown ??= now));
    if (changes.at(-1).target.dataset.busy !== 'false') return;
    requestAnimationFrame(() => (times.verdict ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ['data-busy'] });`;

/** What no page can beat: a text box, beside a worker that is busy for a check. */
const barePage = `<!doctype html><textarea class="cm-content" cols="80" rows="30"></textarea>
  <script>
    const work = 'onmessage = () => { for (const end = Date.now() + 100; Date.now() < end; ); }';
    const worker = new Worker(URL.createObjectURL(new Blob([work])));
    (onkeyup = () => (document.body.dataset.busy = false))();
    onkeydown = ({ key, ctrlKey }) => !(ctrlKey && key === 's' && !worker.postMessage(0));
  </script>`;

type Timing = [name: string, milliseconds: number, limit: number];
type Times = Record<'shown' | 'key' | 'verdict' | 'slowestKey', number>;

export async function benchLab(): Promise<Figure[]> {
  await ensurePackage();
  const cold = await coldRunTime();
  const course = readCourse(lib);
  const folder = await labFiles(readLabParts(lib), course, {
    solutions: true,
    hints: true,
  });
  const forms = { folder, 'single file': { 'index.html': oneFile(folder) } };
  const figures: Figure[] = [
    { name: 'a cold tsc plus Jest', value: cold, unit: 'ms' },
  ];
  const bare = addressOf({ 'index.html': barePage });
  for (const [name, value] of await slowedTimes(bare)) {
    figures.push({ name: `a bare text box: ${name}`, value, unit: 'ms' });
  }
  for (const [form, files] of Object.entries(forms)) {
    const bytes = Object.values(files).reduce(
      (sum, text) => sum + gzipSync(text).length,
      0,
    );
    const found: Figure[] = [
      ...(await timesOf(addressOf(files), course, cold)),
      { name: 'gzipped', value: bytes / 1e6, unit: 'MB', limit: 3 },
    ];
    figures.push(
      ...found.map((each) => ({ ...each, name: `${form}: ${each.name}` })),
    );
  }
  return figures;
}

/** Writes a site to disk, and gives the address of its exercise 5. */
function addressOf(files: Files): string {
  const site = scratchFolder();
  writeSite(files, site);
  return `${pathToFileURL(join(site, 'index.html'))}#5`;
}

async function slowedTimes(address: string): Promise<Timing[]> {
  const all: Times[] = [];
  while (all.length < openings) {
    all.push(await onNewPage(address, typeDuringChecks, slowdown));
  }
  const slowed = `slowed ${slowdown} times`;
  return [
    [`shown, ${slowed}`, median(all.map(({ shown }) => shown)), 500],
    [
      `slowest key during checks, ${slowed}`,
      median(all.map(({ slowestKey }) => slowestKey)),
      50,
    ],
  ];
}

async function timesOf(
  address: string,
  course: Course,
  cold: number,
): Promise<Figure[]> {
  const first: number[] = [];
  while (first.length < openings) {
    first.push((await onNewPage(address, nextVerdict)).verdict);
  }
  const later = await onNewPage(address, (page) => laterTimes(page, course));
  const afterPause = `from the end of the ${pauseMilliseconds} ms typing pause`;
  const rows: Timing[] = [
    ['first verdict, from opening the page', median(first), cold],
    [`later verdicts, ${afterPause} (median)`, median(later), cold / 10],
    ['the same, in the slowest exercise', Math.max(...later), cold / 10],
    ...(await slowedTimes(address)),
  ];
  return rows.map(([name, value, limit]) => ({
    name,
    value,
    unit: 'ms',
    limit,
  }));
}

/** Types a method, and asks for a check before each letter of it. */
async function typeDuringChecks(page: Page): Promise<Times> {
  await nextVerdict(page);
  await page.focus('.cm-content');
  for (const key of ['End', 'Enter']) await page.keyboard.press(key);
  await nextVerdict(page);
  await page.evaluate('times.slowestKey = 0');
  for (const letter of 'override checkAndMoveToLeft(): boolean { return this.active;') {
    await page.keyboard.press('Control+s');
    await page.keyboard.type(letter, { delay: 150 });
  }
  return nextVerdict(page);
}

/** A new browser each time, so that nothing is compiled already. */
async function onNewPage<Result>(
  address: string,
  use: (page: Page) => Promise<Result>,
  rate = 1,
): Promise<Result> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 650 },
    });
    await page.addInitScript(stopwatch);
    // The browser is busy with its own start for a while. That is not ours.
    await page.waitForTimeout(settleMilliseconds);
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Emulation.setCPUThrottlingRate', { rate });
    await page.goto(address);
    return await use(page);
  } finally {
    await browser.close();
  }
}

/** For each exercise, the median wait after a key is typed in its solution. */
async function laterTimes(page: Page, course: Course): Promise<number[]> {
  const medians: number[] = [];
  for (const { id, answers, predictions } of course.exercises) {
    await page.click(`#steps a[href="#${id}"]`);
    await page.waitForSelector(`#steps a[href="#${id}"][aria-current]`);
    if (predictions) await page.click('#as-code');
    for (const [path, text] of Object.entries(answers?.solution ?? {})) {
      await page.click(`#files [data-path="${path}"]`);
      await page.press('.cm-content', 'ControlOrMeta+a');
      await page.keyboard.insertText(`${text}// `);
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

async function nextVerdict(page: Page): Promise<Times> {
  await page.waitForFunction('times.verdict', null, { polling: 100 });
  if (await page.isVisible('#verdict[data-status=fault]')) {
    throw new Error(await page.innerText('#verdict'));
  }
  return page.evaluate('times');
}
