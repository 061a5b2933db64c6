import { strFromU8, unzipSync } from 'fflate';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readTutorial } from '../../src/tools/tutorial/source';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';

const newPage = useBrowser();
const { steps } = readTutorial();

async function open(name: string, options = {}) {
  const page = await newPage(options);
  await page.goto(onDisk(`tutorial/${name}.html`));
  return page;
}

test('Next visits every step, with its files, its zip and no dead link', async () => {
  const page = await open('index', { viewport: { width: 360, height: 640 } });
  for (const { number, files } of [{ number: 0, files: null }, ...steps]) {
    const links = await page.$$eval('[href], [src]', (all) =>
      all.map((link) => link['href'] ?? link['src']),
    );
    const local = links.filter((link) => link.startsWith('file:'));
    expect(local.filter((link) => !existsSync(fileURLToPath(link)))).toEqual(
      [],
    );
    expect(await page.evaluate('document.body.scrollWidth')).toBe(360);

    if (files) {
      expect(await page.textContent('h1')).toContain(`Step ${number}: `);
      const shown = await page.$$eval('.files details', (all) =>
        all.map((file) =>
          [...file.querySelectorAll('code')].map((code) => code.textContent),
        ),
      );
      expect(Object.fromEntries(shown)).toEqual(files);

      const link = local.find((link) => link.endsWith('.zip'))!;
      const zipped = Object.entries(
        unzipSync(readFileSync(fileURLToPath(link))),
      ).map(([path, bytes]) => [path, strFromU8(bytes)]);
      expect(Object.fromEntries(zipped)).toEqual(files);
    }
    if (number < steps.length) {
      await page.click('[rel=next]');
      await page.waitForURL(`**/step-${number + 1}.html`);
    }
  }
});

test.each([true, false])(
  'Copy gives the resulting lines (clipboard API: %s)',
  async (hasApi) => {
    const page = await open('step-6');
    if (!hasApi) await page.evaluate('delete Navigator.prototype.clipboard');
    const button = page.getByLabel('Copy: src/main.ts @@ in fall');
    await button.click();
    await button.getByText('Copied').waitFor();

    await page.evaluate(
      "document.body.append(document.createElement('textarea'))",
    );
    await page.press('textarea', 'ControlOrMeta+v');
    const pasted = await page.inputValue('textarea');
    expect(pasted).toMatch(
      /^function fall.*\n {2}if \(square.canFall\(\)\) \{/,
    );
    expect(steps[5].files['src/main.ts']).toContain(pasted);
  },
);

test('Run starts the game beside the text, and it has the keys', async () => {
  const page = await open('step-26');
  const frame = page.frameLocator('iframe');
  await page.getByText('Run step 26').press('Enter');
  await frame.locator('#score', { hasText: '0' }).waitFor();
  await page.waitForFunction("document.activeElement.name === 'game'");
  await page.keyboard.press('p');
  await frame.getByText('Paused').waitFor();

  const text = (await page.locator('article').boundingBox())!;
  const game = (await page.locator('iframe').boundingBox())!;
  expect(game.x).toBeGreaterThan(text.x + text.width);
});

test('a phone is lent the keys', async () => {
  const page = await open('play-26', { hasTouch: true, isMobile: true });
  await page.getByRole('button', { name: 'P', exact: true }).tap();
  expect(await page.getByText('Paused').textContent()).toContain('Press P');
});

test.each([
  ['index', 'light'],
  ['step-1', 'dark'],
  ['step-12', 'light'],
  ['step-29', 'dark'],
])('axe finds nothing on %s (%s)', async (name, colorScheme) => {
  const page = await open(name, { colorScheme });
  await page.$$eval('article details', (all) =>
    all.forEach((answer) => answer.setAttribute('open', '')),
  );
  expect(await accessibilityFaults(page)).toEqual([]);
});
