import type { Page } from 'playwright-core';
import { withWhyAnswer } from '../../src/classroom/checker/why';
import { exerciseAssignment } from '../../src/classroom/coursework/Assignment';
import { exercise } from '../classroom/checker/support/course';
import { useBrowser } from './support/browser';
import {
  addFiles,
  allStored,
  choosePassphrase,
  handIn,
  openDesk,
  press,
  right,
  saved,
  section,
  small,
  storedText,
  takeIn,
  totals,
  unlock,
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
  await page.getByLabel('Stop at').selectOption('Unmarked');
  await press(page, 'Previous');
  await page.getByText('There is none before').waitFor();
  await keyboard.press('ArrowRight');
  expect(await whose(page)).toBe('Cy');
  expect(await totals(page)).toEqual({ Ada: '0.5', Bo: '0', Cy: '1' });
  await page.getByRole('link', { name: 'Mark the next' }).click();
  await page.getByLabel('Why mark').fill('0.5');
  expect(await totals(page)).toEqual({ Ada: '1.5', Bo: '1', Cy: '1.5' });
});

test('code, verdict and marks are all in view on a small laptop', async () => {
  const page = await marking();
  for (const size of [small.viewport, { width: 1093, height: 520 }]) {
    await page.setViewportSize(size);
    for (const part of ['.pane ins', '.findings', '#mark-code', '#comment']) {
      const { x, y } = (await page.locator(part).first().boundingBox())!;
      const isInView = x < size.width - 50 && y > 0 && y < size.height - 20;
      expect([part, isInView]).toEqual([part, true]);
    }
    expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(
      size.height,
    );
  }
});

test('encrypted marks survive a reload, a second tab and late work, and then are removed', async () => {
  const page = await marking();
  await page.getByLabel('Code mark').fill('0.25');
  await choosePassphrase(page);
  await page.getByLabel('Why mark').fill('0');
  await allStored(page);
  expect(await storedText(page)).not.toMatch(/It must|Kite|My class/);
  await page.reload();
  await page.getByLabel('Passphrase').fill('wrong horse');
  await press(page, 'Unlock');
  await page.getByText('That is not the passphrase').waitFor();
  await unlock(page);
  await shows(page, '0.25 of 1');

  const tab = await openDesk(await page.context().newPage(), page.url());
  await unlock(tab);
  await tab.getByLabel('Comment').fill('From the other tab.');
  await page.waitForFunction(
    `document.querySelector('#comment').value.endsWith('tab.')`,
  );
  await section(page, 'Results');
  await takeIn(
    page,
    [await handIn('Ada', right('It must.')), await handIn('Ab', right())],
    '4 of 4',
  );
  await shows(tab, /Ada[^]*changed since you gave the mark for “Code”/);
  expect(await tab.locator('.standing').innerText()).not.toContain('“Why”');
  await press(tab, 'Keep 0.25');
  await allStored(tab);
  expect(await totals(page)).toMatchObject({ Ab: '1', Ada: '0.25' });

  await page.getByRole('link', { name: 'My class' }).click();
  await press(page, 'Remove the class');
  await tab.getByRole('link', { name: 'See the lessons' }).waitFor();
  expect(JSON.parse(await storedText(page))).toMatchObject({ records: [] });
  expect(
    await page.evaluate('localStorage.length + sessionStorage.length'),
  ).toBe(0);
  expect(await page.locator('main').innerHTML()).not.toMatch(/Ada\b|It must/);
});

test('a write that finds no room stores none of a drop, and says so', async () => {
  const page = await openDesk(await newPage(small));
  await takeIn(page, threeStudents, '3 of 3');
  await choosePassphrase(page);
  await page.evaluate(`{
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === 'index') throw new DOMException('', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  }`);
  await takeIn(page, await handIn('Ab', right()), '4 of 4');
  await page.getByText('no room left').waitFor();
  await page.reload();
  await unlock(page);
  await page.getByText('3 of 3 students graded').waitFor();
  expect(await page.locator('.chosen li').count()).toBe(1);
});

test('a teacher who declines is asked before closing, and keeps the class in a file', async () => {
  const page = await marking();
  await press(page, 'Store nothing');
  await page.getByText('This desk stores nothing').waitFor();
  await page.getByLabel('Code mark').fill('0.25');
  await page.getByRole('link', { name: 'My class' }).click();
  const file = upload(
    'My-class.json',
    await saved(page, 'Save the class to a file'),
  );
  expect(await storedText(page)).toBe('');
  const asked: string[] = [];
  page.on('dialog', (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await page.reload();
  expect(asked).toEqual(['beforeunload']);
  await addFiles(page, file);
  await page.locator('.rows').getByRole('link', { name: 'Kite lab' }).click();
  expect(await totals(page)).toMatchObject({ Ada: '0.25', Cy: '1' });
});

test("a second marker's file shows both marks where they differ", async () => {
  const [mine, yours] = [await marking(), await marking()];
  await mine.getByLabel('Code mark').fill('0.25');
  await yours.getByLabel('Code mark').focus();
  await yours.keyboard.type('0.5\n0.1');
  await section(yours, 'Give it back');
  const file = upload('marking.json', await saved(yours, 'Save my marking'));
  await section(mine, 'Results');
  await addFiles(mine, file);
  await section(mine, 'Mark');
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
    await handIn(
      `Z${tags}`,
      withWhyAnswer(solution, tags),
      id,
      exerciseAssignment(tags, [exercise(16)]),
    ),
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
    'Save your class to a file',
  );
  await section(page, 'Mark');
  // The first box has the focus from the start.
  await page.keyboard.type('0.5');
  expect(await totals(page)).toMatchObject({ Ada: '0.5' });
});
