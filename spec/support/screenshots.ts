// `npm run screenshots` retakes the manuals' pictures from the built site.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { chooseFile, newStudent, status } from '../browser/support/lab';
import { buildPowerUps } from '../browser/support/project';
import { launchChromium } from './chromium';
import { root } from '../../src/classroom/build/root';

const stack = 'J.........,JJJ.....OO,IIII.ZZ.OO,SSLLL.ZZTT';

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

const shots = {
  'game.png': {
    address: 'index.html?seed=3',
    pose: (page: Page) =>
      press(
        page,
        'Enter a a a Space w w d d d d Space w w d Space w a a a a Space a Space d d d Space s s s s s s',
      ),
  },
  'inspector.png': {
    address: `index.html?seed=3&piece=T&at=3,14&rows=...x......,${stack}`,
    pose: (page: Page) => press(page, 'a'),
  },
  'lab.png': {
    address: 'lab/index.html#5',
    async pose(page: Page): Promise<void> {
      await newStudent(page, 'Ada Apple');
      await page.focus('.cm-content');
      await page.keyboard.press('Shift+End');
      await page.keyboard.insertText(`override checkAndMoveToLeft(): boolean {
    return this.moveToLeftIfClear(this.s1);
  }`);
      await page.waitForSelector('#verdict[data-status=failed] .show-me');
    },
  },
  'design.png': {
    address: 'lab/index.html#d8',
    async pose(page: Page): Promise<void> {
      await newStudent(page, 'Ada Apple');
      await buildPowerUps(page);
      await chooseFile(page, 'PowerGame.ts');
      await status(page);
      await page.getByRole('button', { name: 'Classes' }).click();
      await page.waitForSelector('.classes [data-class]');
    },
  },
  'desk.png': {
    address: 'teach/index.html',
    async pose(page: Page): Promise<void> {
      await page.getByRole('button', { name: 'Try a sample class' }).click();
      await page.getByText('11 of 12 students graded').waitFor();
      await page.getByRole('button', { name: 'Choose a passphrase' }).click();
      for (const box of await page.locator('[type=password]').all()) {
        await box.fill('a sample passphrase');
      }
      await page.getByRole('button', { name: 'Keep my work' }).click();
      await page.getByRole('link', { name: /Apple.*exercise 5,/ }).click();
      await page.fill(
        '#comment',
        'Draw the kite pointing down, and look at its left side.',
      );
    },
  },
};

async function takeScreenshots(): Promise<void> {
  const browser = await launchChromium();
  for (const [name, { address, pose }] of Object.entries(shots)) {
    const page = await browser.newPage({
      viewport: { width: 1366, height: 768 },
    });
    await page.goto(`${pathToFileURL(join(root, 'dist'))}/${address}`);
    await page.waitForLoadState('networkidle');
    await pose(page);
    await page.waitForLoadState('networkidle');
    await page.screenshot({ path: join(root, 'assets', name) });
  }
  await browser.close();
}

takeScreenshots();
