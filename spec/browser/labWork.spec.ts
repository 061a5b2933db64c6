import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Page } from 'playwright-core';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { readZip } from '../../src/classroom/coursework/zip';
import { exercise } from '../classroom/checker/support/course';
import { accessibilityFaults, useBrowser } from './support/browser';
import {
  choose,
  code,
  earlier,
  goOn,
  handIn,
  laptop,
  load,
  paste,
  press,
  status,
  visit,
} from './support/lab';

const newPage = useBrowser();
const [kite, own] = [exercise(5), exercise(16)];
const write = (page: Page, text: string) => paste(page, { 'Kite.ts': text });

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

test('Ctrl+Z takes back a reset of every file', async () => {
  const page = await visit(await newPage(laptop), 11);
  await paste(page, { 'S.ts': '// my S', 'Z.ts': '// my Z' });
  await press(page, 'Reset');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await code(page)).toBe('// my Z');
  await page.reload();
  await press(page, 'S.ts');
  expect(await code(page)).toBe('// my S');
});

test('Back closes Earlier versions, and a passed answer is among them', async () => {
  const page = await visit(await newPage(laptop));
  await paste(page, kite.solution);
  expect(await status(page)).toBe('passed');
  await write(page, 'x');
  await page.reload();
  await choose(page, exercise(8).id);
  await page.click('#versions');
  await page.goBack();
  await page.waitForSelector('#dialog', { state: 'hidden' });
  expect(await code(page)).toBe('x');
  expect(await earlier(page)).toEqual([kite.solution['Kite.ts'].trimEnd()]);
});

test('Safari gets a file that it leaves whole, and what it unpacked is loaded', async () => {
  const userAgent =
    'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15';
  const page = await visit(await newPage({ ...laptop, userAgent }));
  await write(page, '// on a Mac');
  expect(await page.innerText('#saved')).toContain('drop it after a week');
  const saved = await handIn(page, 'Zoë');
  expect(saved.name).toBe('hand-in-Zoë.fallingclasses');
  await page.keyboard.press('Escape');

  const folder = mkdtempSync(join(tmpdir(), 'lab-'));
  try {
    for (const { path, read } of await readZip(saved.buffer)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), await read());
    }
    for (const [input, files] of [
      ['#picker', saved],
      ['#folder', folder],
    ] as const) {
      await press(page, 'Reset');
      await load(page, files, input);
      await press(page, 'Load the ticked exercises');
      expect(await code(page)).toBe('// on a Mac');
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('two tabs follow each other and lose nothing', async () => {
  const a = await visit(await newPage(laptop));
  await write(a, '// from');
  const b = await goOn(await visit(await a.context().newPage()));
  await write(a, '// from a');
  await b.waitForSelector('.cm-line:has-text("from a")');
  await write(b, '// from b');
  await a.waitForSelector('.cm-line:has-text("from b")');
  await press(a, 'Reset');
  await b.waitForSelector('#news:has-text("Another tab reset this exercise")');
  await a.keyboard.press('ControlOrMeta+z');
  await b.waitForSelector('.cm-line:has-text("from b")');
  await choose(a, own.id);
  await paste(a, { 'MyPiece.ts': '// elsewhere' });
  await a.close();
  await b.reload();
  expect([await code(b), await earlier(b)]).toEqual([
    '// from b',
    expect.arrayContaining(['// from a']),
  ]);
  await choose(b, own.id);
  expect(await code(b)).toBe('// elsewhere');
});

test('the last key before a tab closes is kept, and survives localStorage.clear()', async () => {
  const page = await visit(await newPage(laptop));
  const context = page.context();
  await write(page, '// typed');
  await page.keyboard.type('!');
  await page.close();

  const next = await goOn(await visit(await context.newPage()));
  expect(await code(next)).toBe('// typed!');
  await next.waitForFunction('localStorage.length === 0');
  await next.evaluate('localStorage.clear()');
  await next.reload();
  expect(await code(next)).toBe('// typed!');
});

test('loading replaces newer work only when told to, and keeps it', async () => {
  const page = await visit(await newPage(laptop));
  await write(page, '// older');
  const zip = await handIn(page, 'Zoë');
  await page.keyboard.press('Escape');
  await write(page, '// newer');
  await load(page, zip);
  expect(await page.innerText('.choice')).toContain('The work here is newer');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Load the ticked exercises');
  expect(await code(page)).toBe('// newer');

  await load(page, zip);
  await page.check('.choice input');
  await press(page, 'Load the ticked exercises');
  expect([await code(page), await earlier(page)]).toEqual([
    '// older',
    ['// newer'],
  ]);

  await load(page, { ...zip, buffer: Buffer.from('essay') });
  await page.waitForSelector('#dialog[open]:has-text("not a zip file")');
});

test('with storage refused, the page says so and still hands in', async () => {
  const page = await newPage(laptop);
  await page.addInitScript(`for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() { throw new DOMException('Denied', 'SecurityError'); },
    });
  }`);
  await visit(page);
  expect(await page.innerText('#notices')).toContain('refuses storage');
  await paste(page, kite.solution);
  expect(await status(page)).toBe('passed');
  expect(await page.innerText('#saved')).toBe('Not being saved');

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  const { exercises } = await readHandIn((await handIn(page, 'Zoë')).buffer);
  expect(exercises[kite.id].files).toEqual(kite.solution);
});

test('with localStorage full, work is still kept', async () => {
  const page = await visit(await newPage(laptop));
  await page.evaluate(`for (let size = 2 ** 23, text = ''; size >= 1; size /= 2) {
    try { localStorage.filler = text + 'x'.repeat(size); text = localStorage.filler; } catch {}
  }`);
  await paste(page, kite.solution);
  expect(await status(page)).toBe('passed');
  await page.reload();
  expect(await code(page)).toBe(kite.solution['Kite.ts']);
  expect(await page.innerText('#notices')).toBe('');
});
