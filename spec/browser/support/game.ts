import type { BrowserContextOptions, Frame, Page } from 'playwright-core';
import { onDisk, useBrowser } from './browser';

/** Opens the built game from disk, with time standing still until it is run. */
export function useGame() {
  const newPage = useBrowser();
  return async (query = '', options: BrowserContextOptions = {}, prepare?) => {
    const page = await newPage(options);
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    if (prepare) await page.addInitScript(prepare);
    await page.goto(onDisk('index.html') + query);
    return page;
  };
}

export async function press(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Presses I, and waits for the inspector to load. */
export async function inspect(page: Page) {
  await press(page, 'i');
  await page.waitForSelector('#inspector');
}

/** Clicks, and lets the page hand the focus back to the well. */
export async function click(page: Page, role, name: string) {
  await page.getByRole(role, { name, exact: true }).click();
  await page.clock.runFor(1);
}

export async function clickCell(page: Page, column: number, row: number) {
  const { width } = await page.locator('#well').boundingBox();
  const [x, y] = [column + 0.5, row + 2.5].map((n) => (n * width) / 10);
  await page.click('#well', { position: { x, y } });
}

/** Where s1 of the current piece is. */
export function s1(page: Page) {
  return page.evaluate(
    '[game.current.s1.hPosition, game.current.s1.vPosition]',
  );
}

/** The cells of the well that have a mark: `name`, `looked` or `blocked`. */
export function cells(page: Page | Frame, mark: string) {
  return page.$$eval(`#marks .${mark}`, (all) =>
    all.map((each) => each.dataset.cell),
  );
}

export const chosen = '#calls [aria-pressed=true]';

/** Which of these parts are missing, or cut off by the window or a panel. */
export function outOfView(page: Page | Frame, selectors: string[]) {
  return page.evaluate((selectors) => {
    function isWhole(part: Element) {
      const box = part.getBoundingClientRect();
      const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
      for (let up = part.parentElement; up; up = up.parentElement) {
        const clips = getComputedStyle(up).overflow !== 'visible';
        if (clips) frames.push(up.getBoundingClientRect());
      }
      const isIn = ({ left, top, right, bottom }: DOMRect) =>
        Math.max(left - box.left, top - box.top) < 1 &&
        Math.max(box.right - right, box.bottom - bottom) < 1;
      return box.height > 0 && frames.every(isIn);
    }
    return selectors.filter((selector) => {
      const parts = Array.from(document.querySelectorAll(selector));
      return parts.length === 0 || !parts.every(isWhole);
    });
  }, selectors);
}

/** Resizes, and waits until the page has laid itself out again. */
export async function resize(page: Page, width: number, height: number) {
  await page.setViewportSize({ width, height });
  await settle(page);
}

/** An observer's first call comes with a frame, though the clock is still. */
export function settle(page: Page | Frame) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) {
      await new Promise((done) => {
        new ResizeObserver((_, it) => done(it.disconnect())).observe(
          document.body,
        );
      });
      await new Promise((done) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = done;
        port2.postMessage(0);
      });
    }
  });
}

export const phone = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
