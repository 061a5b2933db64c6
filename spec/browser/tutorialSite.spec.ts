import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import { unzipped } from './support/tutorial';

const newPage = useBrowser();
const { steps } = readTutorial();

async function open(name: string, options = {}) {
  const page = await newPage(options);
  await page.goto(onDisk(`tutorial/${name}.html`));
  return page;
}

function phone(width: number, height: number) {
  return { viewport: { width, height }, hasTouch: true, isMobile: true };
}

test('each page fits 320 px, with no compiler, its zip and no dead link', async () => {
  const page = await open('index', phone(320, 568));
  for (const { number, files } of [{ number: 0, files: null }, ...steps]) {
    await page.waitForSelector('#tools');
    const links = await page.$$eval('[href], [src]', (all) =>
      all.map((link) => link['href'] ?? link['src']),
    );
    const local = links.filter((link) => link.startsWith('file:'));
    expect(local.filter((link) => !existsSync(fileURLToPath(link)))).toEqual(
      [],
    );
    expect(links.join()).not.toMatch(/localhost|checker\.js/);
    await page.$$eval('article details', (all) =>
      all.forEach((part) => part.setAttribute('open', '')),
    );
    expect(await page.evaluate('document.body.scrollWidth')).toBe(320);

    if (files) {
      expect(await page.title()).toContain(`Step ${number}: `);
      const zip = fileURLToPath(local.find((link) => link.endsWith('.zip'))!);
      expect(await unzipped(readFileSync(zip))).toEqual(files);
    }
    if (number < steps.length) {
      await page.dispatchEvent('[rel=next]', 'click');
      await page.waitForURL(`**/step-${number + 1}.html`);
    }
  }
}, 300_000);

test('the last step leads to the first design exercise', async () => {
  const page = await open('step-30', phone(400, 800));
  await page.waitForSelector('#tools');
  await page.getByText('Go on to the first design exercise').first().click();
  await page.waitForURL('**/lab/index.html#d1-*');
});

test('the text needs no script, and says what to press for a command', async () => {
  const page = await open('step-1', { javaScriptEnabled: false });
  expect(await page.innerText('article')).toContain(
    'npm start here, press Run',
  );
});

test.each([true, false])(
  'Copy gives only the new lines (clipboard API: %s)',
  async (hasApi) => {
    const page = await open('step-2', phone(400, 800));
    await page.waitForSelector('#tools');
    if (!hasApi) await page.evaluate('delete Navigator.prototype.clipboard');
    // Or else "Copied" would be gone again in two seconds.
    await page.evaluate('void (window.setTimeout = () => 0)');
    const button = page.getByLabel('Copy the + lines at the top');
    await button.click();
    await button.getByText('Copied').waitFor();
    await page.evaluate(
      "document.body.prepend(document.createElement('textarea'))",
    );
    await page.press('textarea', 'ControlOrMeta+v');
    expect(await page.inputValue('textarea')).toBe(
      "import { Square } from './board/Square';\n\n",
    );
  },
);

test.each([
  [844, 390],
  [320, 568],
])(
  'a phone of %ix%i has every key, clear of the well',
  async (width, height) => {
    const page = await open('step-26', phone(width, height));
    await page.waitForSelector('#tools');
    const link = (await page.locator('#play').boundingBox())!;
    expect(link.y + link.height).toBeLessThan(height);
    await page.tap('#play');
    await page.waitForURL('**/play-26.html');
    expect((await page.locator('button').allTextContents()).sort()).toEqual(
      ['←', '→', '↓', '↑', 'Z', 'Space', 'P', 'Enter'].sort(),
    );
    const well = (await page.locator('#well').boundingBox())!;
    const keys = (await page.locator('#touch-keys').boundingBox())!;
    const floor = well.y + well.height;
    expect(floor).toBeLessThan(height);
    expect(floor <= keys.y || well.x + well.width <= keys.x).toBe(true);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(
      width,
    );
    await page.getByRole('button', { name: 'P', exact: true }).tap();
    expect(await page.getByText('Paused').textContent()).toContain('Press P');
  },
);

test.each([
  ['index', 'light'],
  ['step-1', 'dark'],
  ['step-29', 'light'],
])('axe finds nothing on %s (%s)', async (name, colorScheme) => {
  const page = await open(name, { colorScheme });
  await page.waitForSelector('#tools');
  await page.$$eval('article > details', (all) =>
    all.forEach((answer) => answer.setAttribute('open', '')),
  );
  expect(await accessibilityFaults(page)).toEqual([]);
});
