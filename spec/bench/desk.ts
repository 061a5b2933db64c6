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
import { sampleClass } from './sampleClass';
import { scratchFolder } from './scratchFolder';
import { timeGrade, workers } from './timeGrade';

const size = 30;
const bigSize = 300;
const settleMilliseconds = 4000;
const steps = 40;

/** The desk against `grade` on one class, and then with a far bigger one. */
export async function benchDesk(): Promise<Figure[]> {
  await ensurePackage();
  const cold = await coldRunTime();
  const folder = scratchFolder();
  const file = (name: string): string => join(folder, name);
  await buildCoursePages(folder);
  const { exercises } = readCourse(lib);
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

  const byCommand = timeGrade(folder, ['class.zip']).milliseconds;
  const small = await onDesk(folder, async (page) => {
    const first = await timed(() =>
      give(page, file('class.zip')).then(() =>
        page.waitForSelector('.sheet tbody tr'),
      ),
    );
    const whole = first + (await timed(() => marked(page, size)));
    const late = await timed(() =>
      give(page, file('late.zip')).then(() => marked(page, size + 1)),
    );
    return { first, whole, late };
  });
  // No worker has started yet, so all their memory is counted.
  const big = await onDesk(folder, async (page) => {
    const empty = (await peakMegabytes(page)) ?? 0;
    await give(page, file('big.zip'));
    await marked(page, bigSize);
    const next = await slowestStep(page);
    const peak = await peakMegabytes(page);
    return { next, megabytes: peak && peak - empty };
  });
  return [
    {
      name: `grade, ${size} students, ${workers} workers`,
      value: byCommand,
      unit: 'ms',
    },
    {
      name: 'the desk, the same',
      value: small.whole,
      unit: 'ms',
      limit: 1.5 * byCommand,
    },
    {
      name: 'its first row',
      value: small.first,
      unit: 'ms',
      limit: 2 * cold,
    },
    {
      name: 'again, after one late upload',
      value: small.late,
      unit: 'ms',
      limit: small.whole / 10,
    },
    {
      name: `next answer, ${bigSize} students (slowest of ${steps})`,
      value: big.next,
      unit: 'ms',
      limit: 100,
    },
    ...(big.megabytes === undefined
      ? []
      : [
          {
            name: `what ${bigSize} students add to the page's memory, for each worker`,
            value: big.megabytes / workers,
            unit: 'MB',
            limit: 500,
          },
        ]),
  ];
}

async function timed(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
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

function give(page: Page, path: string): Promise<void> {
  return page.getByLabel('Hand-ins').setInputFiles(path);
}

/** A quick run that had graded fewer would show nothing. */
function marked(page: Page, count: number): Promise<unknown> {
  const lead = `document.querySelector('.lead').textContent`;
  return page.waitForFunction(
    `${lead}.startsWith('${count} of ${count} ')`,
    null,
    { polling: 20 },
  );
}

/** From the press of Next until the answer has been drawn, in the last exercise. */
async function slowestStep(page: Page): Promise<number> {
  await page.locator('.sheet tbody tr').first().locator('td a').last().click();
  await page.waitForSelector('.form textarea');
  const times: number[] = [];
  while (times.length < steps) {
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
