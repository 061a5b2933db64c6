import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { chooseFile } from '../browser/support/lab';
import { launchChromium } from '../support/chromium';
import { buildTutorial } from '../../src/classroom/build/site/tutorial';
import { coldRunTime } from './coldRun';
import { median } from './Figure';
import type { Figure } from './Figure';
import { scratchFolder } from './scratchFolder';

const editsEach = 7;
/** The slowest file to check, and the one that most others import. */
const paths = ['src/main.ts', 'src/board/Square.ts'];

/** Notes the last key, and what follows from it, on the page's own clock. */
const stopwatch = `
  window.times = {};
  addEventListener('keydown', () => (times = { key: performance.now() }), true);
  // A frame has loaded once the game's script has run.
  document.addEventListener('load', ({ target }) => {
    if (target.localName === 'iframe') times.game ??= performance.now();
  }, true);
  new MutationObserver((changes) => {
    if (changes.at(-1).target.dataset.typed !== 'true') return;
    requestAnimationFrame(() => (times.types ??= performance.now()));
  }).observe(document, { subtree: true, attributeFilter: ['data-typed'] });`;

type Times = Record<'key' | 'types' | 'game', number>;

export async function benchTutorial(): Promise<Figure[]> {
  const site = scratchFolder();
  const browser = await launchChromium();
  const figures: Figure[] = [];
  const add = (name: string, value: number, limit?: number): void => {
    figures.push({ name, value, unit: 'ms', limit });
  };
  try {
    await buildTutorial(site);
    const cold = await coldRunTime();
    add('cold tsc plus Jest', cold);
    for (const step of [5, 30]) {
      const page = await browser.newPage();
      await page.addInitScript(stopwatch);
      await page.goto(pathToFileURL(join(site, `step-${step}.html`)).href);
      await page.waitForFunction('times.types');
      const painted = "performance.getEntriesByType('paint').at(-1).startTime";
      const first = await page.evaluate<number>('times.types');
      add(`step ${step}: text shown`, await page.evaluate(painted), first);
      add(`step ${step}: first type check, from opening`, first);
      await page.click('#run');
      await page.waitForFunction('times.game');
      for (const path of paths) {
        const edits = await editTimes(page, path);
        const name = `step ${step}, ${path}: from the last key to`;
        add(
          `${name} type errors`,
          median(edits.map((t) => t.types - t.key)),
          cold / 10,
        );
        add(
          `${name} the running game`,
          median(edits.map((t) => t.game - t.key)),
          cold / 5,
        );
      }
      await page.close();
    }
    return figures;
  } finally {
    await browser.close();
  }
}

/** Adds a digit to a line of code, again and again. */
async function editTimes(page: Page, path: string): Promise<Times[]> {
  await chooseFile(page, path);
  await page.press('.cm-content', 'ControlOrMeta+End');
  await page.keyboard.insertText('void 1');
  const edits: Times[] = [];
  while (edits.length < editsEach) {
    await page.waitForSelector('#verdict[data-busy=false]');
    await page.keyboard.press('1');
    await page.waitForFunction('times.types && times.game', null, {
      polling: 100,
    });
    edits.push(await page.evaluate('times'));
  }
  return edits;
}
