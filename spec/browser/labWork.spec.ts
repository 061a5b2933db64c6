import type { Page } from 'playwright-core';
import { readHandIn } from '../../src/course/handIn';
import { exercise } from '../checker/support/course';
import { accessibilityFaults, useBrowser } from './support/browser';
import {
  choose,
  code,
  handIn,
  laptop,
  paste,
  press,
  status,
  visit,
} from './support/lab';

const newPage = useBrowser();
const [kite, own] = [exercise(5), exercise(16)];
const key = `falling-classes.lab.work.${kite.id}`;
const write = (page: Page, text: string) => paste(page, { 'Kite.ts': text });
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }));

async function earlier(page: Page) {
  await page.click('#versions');
  const texts = await page.locator('.version pre').allTextContents();
  await page.keyboard.press('Escape');
  return texts;
}

test('two resets can both be undone, after a reload', async () => {
  const page = await visit(await newPage(laptop));
  for (const text of ['// one', '// two']) {
    await write(page, text);
    await press(page, 'Reset');
    expect(await code(page)).toBe(kite.starter['Kite.ts']);
  }
  await write(page, '// three');
  await page.reload();
  await page.click('#versions');
  await page.locator('.version button').last().click();
  expect(await code(page)).toBe('// one');
  expect(await earlier(page)).toEqual(['// three', '// two', '// one']);
});

test('two tabs follow each other and lose nothing', async () => {
  const a = await visit(await newPage(laptop));
  const b = await visit(await a.context().newPage());
  await write(a, '// from a');
  await b.waitForSelector('.cm-line:has-text("from a")');
  await write(b, '// from b');
  await a.waitForSelector('.cm-line:has-text("from b")');
  await choose(a, own.id);
  await paste(a, { 'MyPiece.ts': '// elsewhere' });
  await a.close();
  await b.reload();
  expect([await code(b), await earlier(b)]).toEqual([
    '// from b',
    ['// from a'],
  ]);
  await choose(b, own.id);
  expect(await code(b)).toBe('// elsewhere');
});

test('hand in, clear a shared computer, and load the work again', async () => {
  const page = await visit(await newPage(laptop));
  const other = await visit(await page.context().newPage());
  await paste(page, kite.solution);
  await other.waitForSelector('.cm-line:has-text("checkAndMoveToLeft")');
  await page.click('#hand-in');
  await press(page, 'Save the hand-in');
  expect(await page.innerText('#outcome')).toContain('Type your name');
  await press(page, 'Clear my work from this computer…');
  expect(await page.innerText('#dialog')).toContain('not just saved a hand-in');
  await page.keyboard.press('Enter'); // The safe button has the focus.

  const zip = await handIn(page, 'Zoë <b>Adams');
  expect(zip.name).toBe('hand-in-Zoë-b-Adams.zip');
  await press(page, 'Clear my work from this computer…');
  await Promise.all([
    page.waitForEvent('load'),
    press(page, 'Clear everything'),
  ]);
  await other.waitForSelector('.cm-line:has-text("TODO")');
  expect(Object.keys(await stored(page))).toEqual([
    'falling-classes.lab.cleared',
  ]);

  await choose(page, kite.id);
  await page.setInputFiles('#picker', zip);
  await page.waitForSelector('#dialog:has-text("Zoë <b>Adams saved this")');
  await press(page, 'Load the ticked exercises');
  expect(await status(page)).toBe('passed');
});

test('loading replaces newer work only when told to, and keeps it', async () => {
  const page = await visit(await newPage(laptop));
  await write(page, '// older');
  const zip = await handIn(page, 'Zoë');
  await page.keyboard.press('Escape');
  await write(page, '// newer');
  await page.setInputFiles('#picker', zip);
  expect(await page.innerText('.offer')).toContain('The work here is newer');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Load the ticked exercises');
  expect(await code(page)).toBe('// newer');

  await page.setInputFiles('#picker', zip);
  await page.check('.offer input');
  await press(page, 'Load the ticked exercises');
  expect([await code(page), await earlier(page)]).toEqual([
    '// older',
    ['// newer'],
  ]);

  await page.setInputFiles('#picker', { ...zip, buffer: Buffer.from('essay') });
  await page.waitForSelector('#dialog[open]:has-text("not a zip file")');
});

test('with storage refused, the page says so and still hands in', async () => {
  const page = await newPage(laptop);
  await page.addInitScript(`Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('Denied', 'SecurityError'); },
  })`);
  await visit(page);
  expect(await page.innerText('#notices')).toContain('refuses storage');
  await paste(page, kite.solution);
  expect(await status(page)).toBe('passed');
  expect(await page.innerText('#saved')).toBe('Not being saved');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  const { exercises } = readHandIn((await handIn(page, 'Zoë')).buffer);
  expect(exercises[kite.id].files).toEqual(kite.solution);
});

test('full storage is said, until there is room again', async () => {
  const page = await visit(await newPage(laptop));
  await page.evaluate(`for (let size = 2 ** 23, text = ''; size >= 1; size /= 2) {
    try { localStorage.filler = text + 'x'.repeat(size); text = localStorage.filler; } catch {}
  }`);
  await write(page, '// typed');
  expect(await page.innerText('#notices')).toContain('storage is full');
  await page.evaluate(`localStorage.removeItem('filler')`);
  await page.keyboard.type('!');
  expect(await page.innerText('#notices')).toBe('');
  expect((await stored(page))[key]).toContain('// typed!');
});

test.each([
  ['{"version":2,"data":{}}', 'from a newer lab', 0],
  ['{"version":1,"da', 'is damaged', 1],
])('%s is said and left alone', async (text, words, buttons) => {
  const page = await visit(await newPage(laptop));
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [key, text],
  );
  await page.reload();
  expect(await page.innerText('#notices')).toContain(words);
  await write(page, '// typed');
  expect(await stored(page)).toEqual({ [key]: text });
  expect(await page.locator('#notices button').count()).toBe(buttons);
});
