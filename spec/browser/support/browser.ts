import axe from 'axe-core';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { launchChromium } from '../../support/chromium';
import { root } from '../../../src/classroom/build/root';

/** The address of a page of the built site, as a double-click opens it. */
export function onDisk(path: string) {
  return pathToFileURL(join(root, 'dist', path)).href;
}

/**
 * Starts Chromium for one spec file. The answer opens a page in a new
 * profile. A test fails if one of its pages throws or asks another host.
 */
export function useBrowser() {
  let browser;
  let faults: string[] = [];
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    const seen = faults;
    faults = [];
    expect(seen).toEqual([]);
  });
  return async (options: BrowserContextOptions = {}): Promise<Page> => {
    const context = await browser.newContext(options);
    context.on('weberror', (event) => faults.push(String(event.error())));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      const local = ['127.0.0.1', 'localhost'].includes(hostname);
      if (protocol.startsWith('http') && !local) faults.push(request.url());
    });
    return context.newPage();
  };
}

/** What axe-core finds on the page as it now stands. */
export async function accessibilityFaults(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
