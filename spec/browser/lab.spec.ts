import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import type { Page } from 'playwright-core';
import { withWhyAnswer } from '../../src/classroom/checker/why';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { course, exercise, kit } from '../classroom/checker/support/course';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import {
  changeStudent,
  choose,
  code,
  handIn,
  laptop,
  newStudent,
  paste,
  press,
  status,
  visit,
} from './support/lab';

const newPage = useBrowser();
const kite = exercise(5);
const focused = (page: Page) =>
  page.evaluate(
    () => document.activeElement?.id || document.activeElement?.className,
  );

test('an exercise is solved by keyboard alone, with help on the way', async () => {
  const page = await visit(await newPage(laptop));
  const { keyboard } = page;
  expect(await status(page)).toBe('untouched');
  expect(await page.innerText('.cm-lintRange-error')).toBe('Kite');
  expect(await page.innerText('#findings')).toContain('Kite has to supply it');

  await keyboard.press('Tab');
  expect(await focused(page)).toBe('skip');
  await keyboard.press('Enter');
  await keyboard.press('End');
  await keyboard.type(
    '\noverride checkAndMoveToLeft(): boolean {\nreturn this.moveToLeftIf',
  );
  await page.waitForSelector(
    '.cm-completionInfo:has-text("Tetrimino.moveToLeftIfClear")',
  );
  // The list is clear, so that only the chosen row is coloured.
  const list = "getComputedStyle(document.querySelector('[role=listbox]'))";
  expect(await page.evaluate(`${list}.backgroundColor`)).toBe(
    'rgba(0, 0, 0, 0)',
  );
  await page.waitForTimeout(100); // CodeMirror ignores a key that comes at once.
  await keyboard.press('Tab');
  await keyboard.press('Control+i');
  await page.waitForSelector(
    '.cm-tooltip-hover:has-text("...leading: Square[]")',
  );
  await keyboard.type('(this.s1);');
  expect(await status(page)).toBe('failed');
  const titles = page.locator('details[open] figcaption').allTextContents();
  expect(await titles).toEqual(['before', 'expected', 'yours']);
  expect(await page.locator('details[open] figure .clash').count()).toBe(1);

  await paste(page, withWhyAnswer(kite.solution, ''));
  await keyboard.press('Escape');
  expect(await status(page)).toBe('passed');
  for (const stop of ['another', 'fold', 'findings']) {
    await keyboard.press('Tab');
    expect(await focused(page)).toBe(stop);
  }
  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await keyboard.type(' The compiler insists.');
  await page.waitForSelector('#findings .primary:text("Next exercise")');
  expect(await code(page)).toContain('// ANSWER: The compiler insists.');
});

test('after a click Tab indents, until Escape; the mouse gets types', async () => {
  const page = await visit(await newPage(laptop));
  await page.click('.cm-line');
  await page.keyboard.press('Tab');
  expect(await code(page)).toMatch(/^ {2}import/);
  expect(await page.innerText('#tab-help')).toContain('Esc, then Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  expect(await focused(page)).toBe('another');

  await status(page);
  await page.hover('.cm-lintRange-error');
  await page.waitForSelector('.cm-tooltip-hover:has-text("class Kite")');
  await page.waitForSelector('.cm-tooltip-hover:has-text("has to supply it")');
});

test('hints come one by one, the solution asks first, the base class is near', async () => {
  const page = await visit(await newPage(laptop));
  await press(page, 'Hints');
  await press(page, 'Show hint 1 of 3');
  await page.reload();
  await press(page, 'Hints');
  expect(await page.locator('#side h3').allTextContents()).toEqual(['Hint 1']);

  await press(page, 'Solution');
  expect(await page.locator('#side pre').count()).toBe(0);
  await press(page, 'Show the solution anyway');
  expect(await page.textContent('#side pre')).toBe(
    kite.solution['Kite.ts'].trimEnd(),
  );

  await press(page, 'Base class');
  expect(await page.innerText('#side pre')).toContain(
    'abstract class Tetrimino',
  );
  const near = await page.locator('#side .tabs button').allTextContents();
  expect(near).toEqual(['Tetrimino.ts', 'Square.ts', 'Direction.ts', 'T.ts']);
  const others = await page.locator('#side option').allTextContents();
  expect(others).toContain('game/Game.ts');
  expect(others.join()).not.toMatch(/checker/);
});

test('each file of an exercise keeps its own text, errors and undo', async () => {
  const { id, starter } = course.exercises.find(
    ({ starter }) => Object.keys(starter).length > 1,
  )!;
  const [first, second] = Object.keys(starter);
  const page = await visit(await newPage(laptop), id);
  await paste(page, { [second]: 'const broken = ;', [first]: '// first' });
  await status(page);
  expect(await page.locator('#files .has-errors').allTextContents()).toEqual([
    second,
  ]);
  await page.locator('#findings .link').first().click();
  expect(await code(page)).toBe('const broken = ;');
  await page.keyboard.press('ControlOrMeta+z');
  expect(starter[second]).toContain(await code(page));
  await press(page, first);
  expect(await code(page)).toBe('// first');
});

test('an endless loop is explained, also after a reload, and text stays text', async () => {
  const page = await visit(await newPage(laptop));
  const text = `console.log('<img src=x onerror=alert(1)>');\nwhile (true) {}`;
  await paste(page, { 'Kite.ts': text });
  await page.reload();
  expect([await status(page), await code(page)]).toEqual(['failed', text]);
  expect(await page.innerText('#findings')).toMatch(/never ends[^]*<img src=x/);
  await paste(page, kite.solution);
  expect(await status(page)).toBe('passed');
});

test('an address that names no exercise is said', async () => {
  const page = await visit(await newPage(laptop), 99);
  expect(await page.innerText('#notices')).toContain('no exercise “99”');
  expect(page.url()).toContain(`#${course.exercises[0].id}`);
});

test('the design exercises are a second half, and the header stays one row', async () => {
  const { id, solution } = exercise('d3');
  const viewport = { width: 1093, height: 520 };
  const page = await visit(await newPage({ viewport }), 'd3');
  const links = () => page.locator('#steps a').allTextContents();
  await newStudent(page, 'Maximiliana Featherstonehaugh');
  expect((await links()).slice(0, 3)).toEqual(['‹ Pieces', 'd1', 'd2']);
  await paste(page, solution);
  await page.waitForSelector(`#steps .passed[href="#${id}"]`);

  await page.getByText('‹ Pieces').click();
  await page.waitForSelector('#predictions');
  expect((await links()).slice(14)).toEqual(['15', '16', 'Design ›']);
  expect(await page.innerText('#list')).toBe(
    `1 of ${course.exercises.filter((each) => !each.isProject).length} passed`,
  );
  expect((await page.locator('header').boundingBox())!.height).toBeLessThan(50);
});

test('the game links to the lab, and loads none of it', async () => {
  const page = await newPage(laptop);
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(onDisk('index.html'));
  expect(asked).toEqual([onDisk('index.html')]);
  await page.click('#lab-link');
  await page.waitForSelector('#sample');
  await page.click('#links >> text=Game');
  await page.waitForSelector('#well');
});

test('a teacher’s site works from a sub-path, and without its checker', async () => {
  const site = mkdtempSync(join(tmpdir(), 'lab-'));
  const options = ['--exercises', '5', '--no-solutions', '--no-hints'];
  execFileSync(process.execPath, [
    join(kit, 'falling-classes.js'),
    'lab',
    site,
    ...options,
  ]);
  let withheld = 'checker.js';
  const server = createServer(({ url = '' }, response) => {
    const name = url === '/year/2/' ? 'index.html' : basename(url);
    const path = join(site, name);
    const isThere = url.startsWith('/year/2/') && existsSync(path);
    if (!isThere || name === withheld) response.writeHead(404).end();
    else response.end(readFileSync(path));
  });
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  try {
    const page = await newPage(laptop);
    const { port } = server.address() as AddressInfo;
    await page.goto(`http://127.0.0.1:${port}/year/2/`);
    await press(page, 'Go to exercise 5');
    await paste(page, kite.solution);
    expect(await status(page)).toBe('fault');
    expect(await page.innerText('#findings')).toContain(
      'checker.js could not be loaded',
    );
    const zip = await handIn(page, 'Zoë');
    expect((await readHandIn(zip.buffer)).exercises[kite.id].files).toEqual(
      kite.solution,
    );
    await page.waitForSelector(
      '#dialog caption:has-text("checker.js could not be loaded")',
    );
    expect(await page.innerText('#dialog')).not.toContain('Checking…');
    await page.keyboard.press('Escape');
    withheld = '';
    await press(page, 'Try again');
    await page.waitForSelector('#verdict[data-status=passed]');
    expect(await page.innerText('#list')).toBe('1 of 1 passed');
    expect(await page.isVisible('#tab-solution')).toBe(false);
    expect(await page.isVisible('#tab-hints')).toBe(false);
    expect(await page.locator('a:not([href^="#"])').count()).toBe(0);
    await press(page, 'Start here');
    await page.waitForSelector('#sample');
    await page.click('#fold');
    await press(page, 'Play it');
    await page.frameLocator('iframe').locator('#inspector').waitFor();
  } finally {
    server.close().closeAllConnections();
    rmSync(site, { recursive: true });
  }
});

test.each([
  ['dark', 1366, 650],
  ['light', 360, 740],
  // A small laptop at 200% zoom.
  ['light', 546, 260],
] as const)(
  'axe finds nothing and nothing overflows: %s, %d wide',
  async (colorScheme, width, height) => {
    const page = await visit(
      await newPage({ colorScheme, viewport: { width, height } }),
    );
    const expectSound = async () => {
      expect(await accessibilityFaults(page)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(
        width,
      );
    };
    await status(page);
    await expectSound();
    await paste(page, kite.wrong[0].files);
    await status(page);
    await press(page, 'Hints');
    for (const n of [1, 2, 3]) await press(page, `Show hint ${n} of 3`);
    await expectSound();
    await press(page, 'Reset');
    await paste(page, kite.solution);
    await status(page);
    for (const tab of ['Start here', 'Base class', 'Solution']) {
      await press(page, tab);
      await expectSound();
    }
    for (const opener of [
      '#list',
      '#student',
      '#text',
      '#load',
      '#hand-in',
      '#versions',
    ]) {
      await page.click(opener);
      await expectSound();
      await page.keyboard.press('Escape');
    }
    await choose(page, course.exercises[0].id);
    await expectSound();
    await paste(page, course.exercises[0].answers!.solution);
    await status(page);
    await expectSound();
    await changeStudent(page);
    await expectSound();
  },
);
