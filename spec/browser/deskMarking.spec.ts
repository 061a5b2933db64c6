import type { Page } from 'playwright-core';
import { withWhyAnswer } from '../../src/classroom/checker/why';
import { exercise } from '../classroom/checker/support/course';
import { useBrowser } from './support/browser';
import {
  handIn,
  openDesk,
  press,
  right,
  saved,
  section,
  small,
  storedKeys,
  takeIn,
  totals,
  upload,
  wrong,
} from './support/desk';

const newPage = useBrowser();
let threeStudents;
beforeAll(async () => {
  threeStudents = [
    await handIn('Ada', wrong('It must.')),
    await handIn('Bo', wrong('it must')),
    await handIn('Cy', right('So that Game can call it.')),
  ];
});

async function marking() {
  const page = await openDesk(await newPage(small));
  await takeIn(page, threeStudents, '3 of 3');
  await section(page, 'Mark');
  return page;
}

const whose = (page: Page) => page.locator('.standing h3').innerText();
const shows = (page: Page, text: string | RegExp) =>
  page.locator('.standing', { hasText: text }).waitFor();

test('a question is marked by keyboard, and a comment is written once', async () => {
  const page = await marking();
  const { keyboard } = page;
  expect((await page.locator('.pane ins').allInnerTexts()).join()).toContain(
    'checkAndMoveToLeft',
  );
  for (const draft of ['Drwa it.', 'Draw it first.']) {
    await page.getByLabel('Comment').fill(draft);
    await page
      .getByRole('button', { name: /Give this comment to 1 other with “/ })
      .first()
      .click();
  }
  await page.getByLabel('Code mark').focus();
  await keyboard.type('0.5\n');
  expect([
    await whose(page),
    await page.getByLabel('Comment').inputValue(),
  ]).toEqual(['Bo', 'Draw it first.']);
  await keyboard.type('0\n');
  expect(await page.getByLabel('Comment').inputValue()).toBe('');
  await keyboard.press('Shift+Enter');

  // Neither the 15 nor the 1 on the way to it may stay.
  await keyboard.type('15\n');
  await page.getByText('give a number from 0 to 1').waitFor();
  expect(await whose(page)).toBe('Bo');
  expect(await totals(page)).toEqual({ Ada: '0.5', Bo: '0', Cy: '1' });

  await section(page, 'Mark');
  for (const mark of ['0.5', '1']) {
    await page.getByLabel('Why mark').fill(mark);
    await press(page, 'Give this why mark to 1 other');
  }
  await page.getByLabel('Stop at').selectOption('Unmarked words');
  await press(page, 'Previous');
  await page.getByText('There is none before').waitFor();
  await keyboard.press('ArrowRight');
  expect(await whose(page)).toBe('Cy');
  expect(await totals(page)).toEqual({ Ada: '1.5', Bo: '1', Cy: '1' });
  await page.getByText('1 answer: a “why” or rubric is unmarked').waitFor();
});

test.each([small.viewport, { width: 1093, height: 520 }])(
  'code, verdict and marks are all in view at $width x $height',
  async (size) => {
    const page = await marking();
    await page.setViewportSize(size);
    for (const part of ['.pane ins', '.findings', '#mark-code', '#comment']) {
      const { x, y } = (await page.locator(part).first().boundingBox())!;
      const isInView = x < size.width - 50 && y > 0 && y < size.height - 20;
      expect([part, isInView]).toEqual([part, true]);
    }
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(
      size.height,
    );
  },
);

test('marks survive a reload, a second tab and late work, and then are forgotten', async () => {
  const page = await marking();
  await page.getByLabel('Code mark').fill('0.25');
  await page.getByLabel('Why mark').fill('0');
  await storedKeys(page);
  await page.reload();
  await shows(page, '0.25 of 2');

  const tab = await openDesk(await page.context().newPage());
  await section(tab, 'Mark');
  await tab.getByLabel('Comment').fill('From the other tab.');
  await page.waitForFunction(
    `document.querySelector('#comment').value.endsWith('tab.')`,
  );
  await takeIn(
    page,
    [await handIn('Ada', right('It must.')), await handIn('Ab', right())],
    '4 of 4',
  );
  await section(page, 'Mark');
  await shows(page, /Ada[^]*changed since you gave the mark for “Code”/);
  expect(await page.locator('.standing').innerText()).not.toContain('“Why”');
  await press(page, 'Keep 0.25');
  await tab
    .getByRole('button', { name: 'Keep 0.25' })
    .waitFor({ state: 'detached' });
  expect(await totals(tab)).toMatchObject({ Ab: '1', Ada: '0.25' });

  await press(page, 'Forget this class');
  await page.getByRole('button', { name: 'Forget', exact: true }).click();
  await page.getByText('The class is forgotten').waitFor();
  await tab.locator('p:visible', { hasText: 'no work here yet' }).waitFor();
  expect(await storedKeys(page)).toEqual([]);
  expect(
    await page.evaluate('localStorage.length + sessionStorage.length'),
  ).toBe(0);
  expect(await page.locator('main').innerHTML()).not.toMatch(/Ada\b|It must/);
});

test("a second marker's file shows both marks where they differ", async () => {
  const [mine, yours] = [await marking(), await marking()];
  await mine.getByLabel('Code mark').fill('0.25');
  await yours.getByLabel('Code mark').focus();
  await yours.keyboard.type('0.5\n0.1');
  const file = upload('marking.json', await saved(yours, 'Save my marking'));
  await mine.getByLabel('Saved marking').setInputFiles(file);
  await shows(mine, '0.25 and 0.5');
  expect(await totals(mine)).toEqual({ Ada: '', Bo: '0.1', Cy: '1' });
  await mine.getByRole('link', { name: 'Open the first' }).click();
  await press(mine, 'Keep 0.5');
  expect(await totals(mine)).toMatchObject({ Ada: '0.5' });
});

test('names and words stay text, and a piece plays in a frame of its own', async () => {
  const tags = '"></textarea><img src=x onerror=alert(1)>';
  const { id, solution } = exercise(16);
  const page = await openDesk(await newPage(small));
  await takeIn(
    page,
    await handIn(`Z${tags}`, withWhyAnswer(solution, tags), id),
    '1 of 1',
  );
  await section(page, 'Teach again');
  await section(page, 'Mark');
  expect(await page.locator('blockquote').innerText()).toBe(tags);
  expect(await whose(page)).toBe(`Z${tags}`);
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await page
    .locator('.pane')
    .getByText('the published solution’s code')
    .waitFor();

  await press(page, 'Play it');
  const well = page.frameLocator('#dialog iframe').locator('#well');
  await well.waitFor();
  for (const reach of [
    'parent.document',
    'indexedDB.open("a")',
    'localStorage',
  ]) {
    await expect(well.evaluate(`void ${reach}`)).rejects.toThrow(
      /SecurityError/,
    );
  }
  await page.evaluate(`onsecuritypolicyviolation = (event) => {
    window.refused = event.violatedDirective;
  }; 0`);
  await well.evaluate(`void setTimeout(() => (location = 'data:,elsewhere'))`);
  await page.waitForFunction(`window.refused === 'frame-src'`);
  await press(page, 'Close');
  await page.locator('iframe').waitFor({ state: 'detached' });
});

test('with no storage it says so, and still marks', async () => {
  const page = await newPage(small);
  await page.addInitScript(
    `IDBFactory.prototype.open = () => { throw new Error('Denied.'); }`,
  );
  await takeIn(await openDesk(page), threeStudents, '3 of 3');
  expect(await page.locator('#notices').innerText()).toContain(
    'Save my marking',
  );
  await section(page, 'Mark');
  // The first box has the focus from the start.
  await page.keyboard.type('0.5');
  expect(await totals(page)).toMatchObject({ Ada: '0.5' });
});
