import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { readCourse } from '../../src/classroom/cli/sandbox/kit';
import { readZip, writeZip } from '../../src/classroom/coursework/zip';
import { launchChromium } from '../support/chromium';
import { ensurePackage, lib } from '../../src/classroom/build/package';
import { buildCoursePages } from '../../src/classroom/build/site/coursePages';
import { coldRunTime } from './coldRun';
import type { Figure } from './Figure';
import { halvesOf } from './halves';
import { sampleClass } from './sampleClass';
import { scratchFolder } from './scratchFolder';
import { timeGrade, workers } from './timeGrade';

const size = 30;
const bigSize = 300;
const settleMilliseconds = 4000;
/** A quick teacher takes this long to find a download in the file chooser. */
const choosingMilliseconds = 2000;
const steps = 40;
/** How many assignments a class has before the one that is timed. */
const earlier = 9;
const passphrase = 'correct horse';

/** The desk against `grade` on one class, and then with a far bigger one. */
export async function benchDesk(): Promise<Figure[]> {
  await ensurePackage();
  const folder = scratchFolder();
  const file = (name: string): string => join(folder, name);
  await buildCoursePages(folder);
  const exercises = halvesOf(readCourse(lib)).numbered;
  const { zip } = await sampleClass(exercises, bigSize);
  const uploads = await readZip(zip);
  const part = async (from: number, to: number): Promise<Uint8Array> => {
    const some: Record<string, Uint8Array> = {};
    for (const { path, read } of uploads.slice(from, to))
      some[path] = await read();
    return writeZip(some);
  };
  writeFileSync(file('class.zip'), await part(0, size));
  writeFileSync(file('late.zip'), await part(size, size + 1));
  writeFileSync(file('big.zip'), zip);

  const others: string[] = [];
  for (const [at, exercise] of exercises.slice(0, earlier).entries()) {
    others.push(file(`lab-${at}.zip`));
    writeFileSync(
      others[at],
      (await sampleClass([exercise], size, `Lab ${at}`)).zip,
    );
  }

  const cold = await coldRunTime();
  const byCommand = timeGrade(folder, ['class.zip']).milliseconds;
  async function markOneClass(page: Page, where: string): Promise<Figure[]> {
    await openChooser(page);
    const first = await timed(async () => {
      await give(page, file('class.zip'));
      await appears(page, '.results tbody tr');
    });
    const whole = first + (await timed(() => marked(page, size)));
    await keep(page);
    const late = await timed(async () => {
      await give(page, file('late.zip'));
      await marked(page, size + 1);
    });
    return [
      inMilliseconds(`the desk, the same${where}`, whole, 1.5 * byCommand),
      inMilliseconds(`its first row${where}`, first, 2 * cold),
      inMilliseconds(`again, after one late upload${where}`, late, whole / 10),
    ];
  }

  const alone = await middleOfThree(folder, (page) => markOneClass(page, ''));
  const tenth = await middleOfThree(folder, async (page) => {
    await give(page, others);
    await page.waitForSelector('.unit');
    await keep(page);
    // So that the workers are as cold as on any other evening.
    await page.reload();
    await page.getByLabel('Passphrase').fill(passphrase);
    await page.keyboard.press('Enter');
    const opening = await timed(() => appears(page, '.unit'));
    const where = `, as assignment ${earlier + 1} of its class`;
    return [
      inMilliseconds(
        `unlocking a class of ${earlier} assignments`,
        opening,
        2 * cold,
      ),
      ...(await markOneClass(page, where)),
      inMilliseconds(
        `next answer${where}`,
        await slowestStep(page, size / 2),
        100,
      ),
    ];
  });
  const big = await onDesk(folder, async (page) => {
    // No worker has started yet, so all their memory is counted.
    const empty = (await peakMegabytes(page)) ?? 0;
    await give(page, file('big.zip'));
    await marked(page, bigSize);
    await keep(page);
    const name = `next answer, ${bigSize} students (slowest of ${steps})`;
    const figures = [inMilliseconds(name, await slowestStep(page, steps), 100)];
    const peak = await peakMegabytes(page);
    if (peak === undefined) return figures;
    return figures.concat({
      name: `what ${bigSize} students add to the page's memory, for each worker`,
      value: (peak - empty) / workers,
      unit: 'MB',
      limit: 500,
    });
  });
  const command = inMilliseconds(
    `grade, ${size} students, ${workers} workers`,
    byCommand,
  );
  const yardstick = inMilliseconds('cold tsc plus Jest', cold);
  return [yardstick, command, ...alone, ...tenth, ...big];
}

function inMilliseconds(name: string, value: number, limit?: number): Figure {
  return { name, value, unit: 'ms', limit };
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

/** Each figure from the run in which it was the median. */
async function middleOfThree(
  folder: string,
  use: (page: Page) => Promise<Figure[]>,
): Promise<Figure[]> {
  const runs: Figure[][] = [];
  while (runs.length < 3) runs.push(await onDesk(folder, use));
  return runs[0].map(
    (_, at) => runs.map((run) => run[at]).sort((a, b) => a.value - b.value)[1],
  );
}

/** A new browser each time, so that nothing is compiled or stored already. */
async function onDesk<Result>(
  folder: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 650 },
    });
    page.setDefaultTimeout(30 * 60_000);
    await page.addInitScript(
      `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${workers} })`,
    );
    const desk = pathToFileURL(join(folder, 'teach', 'index.html'));
    await page.goto(desk.href);
    // The browser is busy with its own start for a while. That is not ours.
    await page.waitForTimeout(settleMilliseconds);
    return await use(page);
  } finally {
    await browser.close();
  }
}

async function openChooser(page: Page): Promise<void> {
  const opened = page.waitForEvent('filechooser');
  await page.click('button:has(+ #add-files)');
  await opened;
  await page.waitForTimeout(choosingMilliseconds);
}

async function give(page: Page, paths: string | string[]): Promise<void> {
  await page.setInputFiles('#add-files', paths);
  await appears(page, '#dialog .primary');
  await page.click('#dialog .primary');
}

/** Playwright's own waits look only twice a second, after the first few times. */
function appears(page: Page, selector: string): Promise<unknown> {
  return page.waitForFunction(`!!document.querySelector('${selector}')`, null, {
    polling: 20,
  });
}

/** Chooses a passphrase if there is none yet, and waits until all is stored. */
async function keep(page: Page): Promise<void> {
  const choose = page.getByRole('button', { name: 'Choose a passphrase' });
  if (await choose.isVisible()) {
    await choose.click();
    await page.getByLabel('New passphrase').fill(passphrase);
    await page.getByLabel('The same again').fill(passphrase);
    await page.keyboard.press('Enter');
  }
  await page.waitForTimeout(settleMilliseconds);
}

/** A quick run that had graded fewer would show nothing. */
function marked(page: Page, count: number): Promise<unknown> {
  const lead = `document.querySelector('.lead')?.textContent`;
  return page.waitForFunction(
    `${lead}?.startsWith('${count} of ${count} ')`,
    null,
    { polling: 20 },
  );
}

/** From the press of Next until the answer has been drawn, in the last exercise. */
async function slowestStep(page: Page, presses: number): Promise<number> {
  await page.locator('.sheet tbody tr').first().locator('td a').last().click();
  await page.waitForSelector('.form textarea');
  const times: number[] = [];
  while (times.length < presses) {
    await page.fill('#mark-why', '0.5');
    times.push(
      await page.evaluate<number>(`new Promise((done) => {
        const start = performance.now();
        document.querySelector('.marking .primary').click();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
      })`),
    );
  }
  return Math.max(...times);
}

/** Workers are threads of the page's process, and only Linux tells its peak. */
async function peakMegabytes(page: Page): Promise<number | undefined> {
  if (process.platform !== 'linux') return;
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } =
    (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(
      ({ id }) =>
        /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1],
    );
  return (Math.max(...peaks.map(Number)) * 1024) / 1e6;
}
