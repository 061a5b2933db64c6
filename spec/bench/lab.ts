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
import { choose, paste } from '../browser/support/lab';
import { launchChromium } from '../support/chromium';
import { ensurePackage, lib } from '../../src/classroom/build/package';
import { betweenColdRuns } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';
import { longChecks, rightAnswer } from './halves';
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
  new MutationObserver((_, observer) => {
    if (!document.querySelector('.cm-content') || !document.querySelector('.task')) return;
    observer.disconnect();
    drawn((now) => (times.shown = now));
  }).observe(document, { subtree: true, childList: true });
  new MutationObserver((changes) => {
    if (changes.at(-1).target.dataset.busy !== 'false') return;
    requestAnimationFrame(() => (times.verdict ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ['data-busy'] });`;

/** What no page can beat: a text box, beside a worker that is busy for a check. */
const barePage = `<!doctype html><textarea class="task cm-content" cols="80" rows="30"></textarea>
  <script>
    const work = 'onmessage = () => { for (const end = Date.now() + 100; Date.now() < end; ); }';
    const worker = new Worker(URL.createObjectURL(new Blob([work])));
    (onkeyup = () => (document.body.dataset.busy = false))();
    onkeydown = ({ key, ctrlKey }) => !(ctrlKey && key === 's' && !worker.postMessage(0));
  </script>`;

/** `shown` is in times the bare text box's, and `firstVerdict` in cold runs. */
const limits = {
  folder: { shown: 8, firstVerdict: 1 },
  'single file': { shown: 12, firstVerdict: 1.25 },
};
/** In times the bare text box's slowest key. */
const slowestKeyLimit = 3;

type Times = Record<'shown' | 'key' | 'verdict' | 'slowestKey', number>;
type SlowedTimes = Pick<Times, 'shown' | 'slowestKey'>;

const shownName = `shown, slowed ${slowdown} times`;
const keyName = `slowest key during checks, slowed ${slowdown} times`;

function timing(name: string, value: number, limit?: number): Figure {
  return { name, value, unit: 'ms', limit };
}

export async function benchLab(): Promise<Figure[]> {
  await ensurePackage();
  const course = readCourse(lib);
  const folder = await labFiles(readLabParts(lib), course, {
    solutions: true,
    hints: true,
  });
  const forms = [
    ['folder', folder],
    ['single file', { 'index.html': oneFile(folder) }],
  ] as const;
  const addresses = forms.map(([, files]) => addressOf(files));
  const [bare, ...slowed] = await slowedTimes([
    addressOf({ 'index.html': barePage }),
    ...addresses,
  ]);
  const [firsts, cold] = await betweenColdRuns(() =>
    firstVerdictTimes(addresses),
  );
  const figures = [
    timing('a cold tsc plus Jest', cold),
    timing(`a bare text box: ${shownName}`, bare.shown),
    timing(`a bare text box: ${keyName}`, bare.slowestKey),
  ];
  for (const [at, [form, files]] of forms.entries()) {
    const { shown, firstVerdict } = limits[form];
    const found: Figure[] = [
      timing(shownName, slowed[at].shown, shown * bare.shown),
      timing(keyName, slowed[at].slowestKey, slowestKeyLimit * bare.slowestKey),
      timing(
        'first verdict, from opening the page',
        firsts[at],
        firstVerdict * cold,
      ),
      { name: 'gzipped', value: megabytes(files), unit: 'MB', limit: 3 },
    ];
    figures.push(
      ...found.map((each) => ({ ...each, name: `${form}: ${each.name}` })),
    );
  }
  // Once it is running, the single file is the same page.
  return [...figures, ...(await laterVerdicts(addresses[0], course, cold))];
}

function megabytes(files: Files): number {
  const sizes = Object.values(files).map((text) => gzipSync(text).length);
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}

/** Writes a site to disk, and gives the address of its exercise 5. */
function addressOf(files: Files): string {
  const site = scratchFolder();
  writeSite(files, site);
  return `${pathToFileURL(join(site, 'index.html'))}#5`;
}

/** The pages take turns, so that a change in the machine's speed slows all. */
async function openInTurns(
  addresses: string[],
  use: (page: Page) => Promise<Times>,
  rate = 1,
): Promise<Times[][]> {
  const all: Times[][] = addresses.map(() => []);
  for (let round = 0; round < openings; round++) {
    for (const [at, address] of addresses.entries()) {
      all[at].push(await onNewPage(address, use, rate));
    }
  }
  return all;
}

async function slowedTimes(addresses: string[]): Promise<SlowedTimes[]> {
  const all = await openInTurns(addresses, typeDuringChecks, slowdown);
  return all.map((times) => ({
    shown: median(times.map(({ shown }) => shown)),
    slowestKey: median(times.map(({ slowestKey }) => slowestKey)),
  }));
}

async function firstVerdictTimes(addresses: string[]): Promise<number[]> {
  const all = await openInTurns(addresses, nextVerdict);
  return all.map((times) => median(times.map(({ verdict }) => verdict)));
}

async function laterVerdicts(
  address: string,
  course: Course,
  cold: number,
): Promise<Figure[]> {
  const times = await onNewPage(address, (page) => laterTimes(page, course));
  const usual = times.filter(([label]) => !longChecks.includes(label));
  const long = times.filter(([label]) => longChecks.includes(label));
  const [slowest, longest] = usual.reduce((a, b) => (b[1] > a[1] ? b : a));
  return [
    timing(
      `later verdicts, from the end of the ${pauseMilliseconds} ms typing pause (median)`,
      median(usual.map(([, time]) => time)),
      cold / 10,
    ),
    timing(`the same in the slowest, ${slowest}`, longest, cold / 10),
    ...long.map(([label, time]) => timing(`the same in ${label}`, time, cold)),
  ];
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
async function laterTimes(
  page: Page,
  course: Course,
): Promise<[label: string, milliseconds: number][]> {
  const medians: [string, number][] = [];
  for (const exercise of course.exercises) {
    const { id, label } = exercise;
    await choose(page, id);
    await paste(page, rightAnswer(exercise));
    await page.keyboard.insertText('// ');
    await page.waitForSelector('#verdict[data-busy=false]');
    const waits: number[] = [];
    while (waits.length < editsEach) {
      await page.keyboard.press('x');
      const { key, verdict } = await nextVerdict(page);
      waits.push(verdict - key - pauseMilliseconds);
    }
    medians.push([label, median(waits)]);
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
