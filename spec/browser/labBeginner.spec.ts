import type { Page } from 'playwright-core';
import { readChoices } from '../../src/classroom/coursework/choices';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { solvable, exercise } from '../classroom/checker/support/course';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import {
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

/** Is the first match whole inside the pane, with no scrolling? */
async function isInside(page: Page, selector: string, pane: string) {
  const inner = (await page.locator(selector).first().boundingBox())!;
  const outer = (await page.locator(pane).boundingBox())!;
  return (
    inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1
  );
}

test('a first visit starts here, with a piece to move and turn', async () => {
  const page = await newPage(laptop);
  await page.goto(onDisk('lab/index.html'));
  await press(page, 'Turn');
  for (let n = 0; n < 4; n++) await page.keyboard.press('ArrowLeft');
  expect(await page.innerText('#sample pre')).toMatch(
    /checkAndMoveToLeft\(\)\s+returned false\s+direction is 'up'\s+s1 is at \[1, 0\]/,
  );
  expect(await page.locator('#sample .square').allTextContents()).toEqual([
    ...'1423',
  ]);
  expect(await page.innerText('#side')).not.toMatch(/\{\w+\}/);
  expect(await accessibilityFaults(page)).toEqual([]);

  await press(page, 'Go to exercise 1');
  await page.waitForSelector('#predictions select');
  await page.goBack();
  await page.waitForSelector('#sample');
  await visit(page, 5);
  await page.waitForSelector('.task h2:has-text("5. ")');
});

test('every task has its pictures drawn, fitting words, and its TODO in view', async () => {
  const page = await visit(
    await newPage({ viewport: { width: 1093, height: 520 } }),
  );
  for (const { id, readme, hints, predictions } of solvable) {
    await choose(page, id);
    const undrawn = await page
      .locator('.task pre', { hasText: /[.#] [.#1-4] [.#1-4]/ })
      .count();
    // The lab has no file to save, and no README to open.
    const words = [readme, ...hints]
      .join()
      .match(/\b(you save|and save|save (it|the file|your))\b|README/i);
    expect({ id, undrawn, words }).toEqual({ id, undrawn: 0, words: null });
    if (predictions) continue;
    await page.evaluate('new Promise(requestAnimationFrame)');
    const isInView = await isInside(
      page,
      '.cm-line:has-text("TODO")',
      '#editor',
    );
    expect({ id, isInView }).toEqual({ id, isInView: true });
  }
});

test('pointing at a word explains it, in the code and in the task', async () => {
  const page = await visit(await newPage(laptop));
  await status(page);
  for (const [word, meaning] of [
    ['direction', 'not the way that the piece is moving'],
    ['s1', 'the pictures mark 1'],
    ['moveToRightIfClear', 'Give it the leading squares'],
  ]) {
    await paste(page, { 'Kite.ts': `${word};` });
    await status(page);
    await page.hover('.cm-line', { position: { x: 12, y: 8 } });
    await page.waitForSelector(`.cm-tooltip-hover:has-text("${meaning}")`);
  }
  expect(await page.getAttribute('.task abbr:text("s1")', 'title')).toContain(
    'mark 1',
  );
});

test('predictions are chosen and Why is typed in a box, and both are in the files', async () => {
  const { id, predictions, solution } = exercise(1);
  const right = readChoices(predictions!, solution);
  const page = await visit(await newPage(laptop), 1);
  for (const [index, { key }] of predictions!.entries()) {
    await page
      .locator('#predictions select')
      .nth(index)
      .selectOption(String(right[key]));
  }
  await page
    .getByLabel('Why', { exact: true })
    .pressSequentially('It is */ inherited.\nSo there.');
  expect(await status(page)).toBe('passed');
  await press(page, 'Reset');
  expect(await page.inputValue('#why')).toBe('');
  await page.keyboard.press('ControlOrMeta+z');
  await page.reload();
  expect(await page.inputValue('#why')).toBe(
    'It is */ inherited.\n\nSo there.',
  );
  expect(await page.inputValue('#predictions select')).toBe('T');
  const { files } = (await readHandIn((await handIn(page, 'Zoë')).buffer))
    .exercises[id];
  expect(readChoices(predictions!, files)).toEqual(right);
  expect(files['predictions.ts']).toContain('// ANSWER: It is */ inherited.');
});

test('Fix it applies the fix, and Ctrl+Z takes it back', async () => {
  const right = kite.solution['Kite.ts'];
  const mistyped = right.replace('[3, 1], [4, 1]', '[3, 1] [4, 1]');
  const page = await visit(await newPage(laptop));
  await paste(page, { 'Kite.ts': mistyped });
  expect(await status(page)).toBe('failed');
  expect(await page.innerText('.fix ins')).toContain('[3, 1], [4, 1]');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Fix it');
  expect([await status(page), await code(page)]).toEqual(['passed', right]);
  await page.keyboard.press('ControlOrMeta+z');
  expect(await code(page)).toBe(mistyped);
});

test('the first failure is whole beside the code, and the panes can be resized', async () => {
  const page = await visit(await newPage(laptop));
  for (const { id, wrong } of [exercise(6), kite]) {
    await choose(page, id);
    await paste(page, wrong[0].files);
    await status(page);
    for (const [width, height] of [
      [1366, 650],
      [1093, 520],
    ]) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction(
        `innerHeight === ${height} &&
          document.querySelector('.problem').getBoundingClientRect().bottom <= ${height}`,
      );
      expect(await isInside(page, '.problem', '#findings')).toBe(true);
      expect(
        (await page.locator('#editor').boundingBox())!.height,
      ).toBeGreaterThan(400);
      expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(
        height,
      );
    }
  }
  const reading = async () => (await page.locator('#reading').boundingBox())!;
  await press(page, 'Hints');
  expect((await reading()).height).toBeGreaterThan(400);
  await page.click('#fold');
  expect(await isInside(page, '.problem', '#findings')).toBe(true);

  await page.hover('[aria-label="Width of the task"]');
  await page.mouse.down();
  await page.mouse.move(300, 200);
  await page.mouse.up();
  expect((await reading()).width).toBeCloseTo(300, -1);
  const { height } = await reading();
  await page.press('[aria-label="Top of the verdict"]', 'ArrowDown');
  expect((await reading()).height).toBeGreaterThan(height + 10);
});

test('each picture of a task is a board with its own description', async () => {
  const page = await visit(await newPage(laptop));
  const heard = await page.locator('.task .picture').ariaSnapshot();
  expect(heard.match(/img "/g)).toHaveLength(4);
  expect(heard).toMatch(
    /left[^]*s1: row 2, column 1[^]*up[^]*s1: row 1, column 2/,
  );
});

test('the line that names a wrong prediction is in view', async () => {
  const page = await newPage({ viewport: { width: 1366, height: 650 } });
  await visit(page, 4);
  await paste(page, exercise(4).wrong[0].files);
  expect(await status(page)).toBe('failed');
  expect(await isInside(page, '.problem', '#findings')).toBe(true);
});

test('the size and spacing of the text are each student’s own', async () => {
  const page = await visit(await newPage(laptop));
  const look = () =>
    page.$eval('.task p', (text) => {
      const { fontSize, letterSpacing } = getComputedStyle(text);
      return [parseFloat(fontSize), parseFloat(letterSpacing) || 0];
    });
  const [usual] = await look();
  await page.click('#text');
  await page.getByLabel('Larger').check();
  await page.getByLabel('Wider').check();
  await page.reload();
  await page.waitForSelector('.task p');
  const [size, spacing] = await look();
  expect(size / usual).toBeCloseTo(1.4);
  expect(spacing).toBeGreaterThan(1);
  await page.setViewportSize({ width: 340, height: 260 });
  await page.waitForFunction('innerHeight === 260');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(340);
  await page.click('#hand-in');
  const body = (await page.locator('#dialog-body').boundingBox())!;
  expect(body.height).toBeGreaterThan(200);
  await page.keyboard.press('Escape');
  await page.setViewportSize(laptop.viewport);
  await newStudent(page, 'Ben');
  expect(await look()).toEqual([usual, 0]);
});

test('on a phone an exercise opens at its task', async () => {
  const page = await visit(
    await newPage({ viewport: { width: 360, height: 640 } }),
    6,
  );
  await status(page);
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('what is typed stays as it was typed', async () => {
  const page = await visit(await newPage(laptop));
  const { keyboard } = page;
  await status(page);
  await paste(page, { 'Kite.ts': ';' });
  for (const word of ['false', 'bug']) {
    await keyboard.type(word);
    await page.waitForSelector(
      '.cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)',
    );
    await page.waitForTimeout(100); // CodeMirror ignores a key that comes at once.
    await keyboard.press('Enter');
  }
  for (const smart of '‘x’—') await keyboard.insertText(smart);
  expect(await code(page)).toBe(";false\nbug\n'x'--");

  const taken = await page.locator('.cm-content').evaluate((content) =>
    [...'[]{}\\|@'].filter((key) =>
      [true, false].some((ctrlKey) => {
        const options = {
          key,
          ctrlKey,
          altKey: true,
          bubbles: true,
          cancelable: true,
        };
        return !content.dispatchEvent(new KeyboardEvent('keydown', options));
      }),
    ),
  );
  expect(taken).toEqual([]);
  await press(page, 'Start here');
  const translated = await page
    .locator('pre, code, .cm-content')
    .evaluateAll(
      (all) => all.filter((each) => (each as HTMLElement).translate).length,
    );
  expect(translated).toBe(0);
});

test('a closing brace that is typed is not doubled', async () => {
  const page = await visit(await newPage(laptop));
  for (const [typed, wanted] of [
    ['if (1) {\nx;\n}', 'if (1) {\n  x;\n}'],
    ['if (1) {\nx;}', 'if (1) {\n  x;\n}'],
    ['{\n{\nx;\n}\n}', '{\n  {\n    x;\n  }\n}'],
  ]) {
    await paste(page, { 'Kite.ts': '\n' });
    await page.keyboard.type(`${typed}!`);
    expect((await code(page)).trim()).toBe(`${wanted}!`);
  }
});
