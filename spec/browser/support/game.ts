import type { BrowserContextOptions, Page } from 'playwright-core';
import { onDisk, useBrowser } from './browser';

/** Opens the built game from disk, with time standing still until it is run. */
export function useGame() {
  const newPage = useBrowser();
  return async (query = '', options: BrowserContextOptions = {}, prepare?) => {
    const page = await newPage(options);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    if (prepare) await page.addInitScript(prepare);
    await page.goto(onDisk('index.html') + query);
    return page;
  };
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Clicks, and lets the page hand the focus back to the well. */
export async function click(page: Page, role, name: string) {
  await page.getByRole(role, { name, exact: true }).click();
  await page.clock.runFor(1);
}

/** Where s1 of the current piece is. */
export function s1(page: Page) {
  return page.evaluate(
    '[game.current.s1.hPosition, game.current.s1.vPosition]',
  );
}

export const phone = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
