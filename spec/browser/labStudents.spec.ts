// Several students at one computer, and one student at several.
import type { Page } from 'playwright-core';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { exercise } from '../classroom/checker/support/course';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import {
  changeStudent,
  choose,
  code,
  earlier,
  giveName,
  goOn,
  handIn,
  laptop,
  load,
  newStudent,
  paste,
  press,
  visit,
} from './support/lab';
import { storeWholeClass } from './support/wholeClass';

const newPage = useBrowser();
const write = (page: Page, text: string) => paste(page, { 'Kite.ts': text });

/** The name on a hand-in, and then the texts that were written for it. */
async function handedIn(page: Page) {
  const { name, exercises } = await readHandIn((await handIn(page)).buffer);
  await page.keyboard.press('Escape');
  const begun = Object.values(exercises).filter(({ changedAt }) => changedAt);
  return [name, ...begun.map(({ files }) => Object.values(files)[0]).sort()];
}

async function handInAs(page: Page, name: string) {
  const file = await handIn(page, name);
  await page.keyboard.press('Escape');
  return file;
}

test('a new visit is asked who is there, and no two students are mixed', async () => {
  const first = await visit(await newPage(laptop));
  await write(first, '// by Lina');
  await handInAs(first, 'Lina');

  const page = await visit(await first.context().newPage(), 16);
  expect(await page.innerText('body')).not.toMatch(/by Lina|Hand in/);
  await giveName(page, 'Li Na');
  await paste(page, { 'MyPiece.ts': '// by Li Na' });
  expect(await handedIn(page)).toEqual(['Li Na', '// by Li Na']);

  await changeStudent(page);
  await giveName(page, 'lina');
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.locator('#dialog').getByText('Go on as Lina').click();
  await page.waitForSelector('#student:has-text("Lina")');
  await page.keyboard.press('ControlOrMeta+z');
  expect(await handedIn(page)).toEqual(['Lina', '// by Lina']);
  expect(await handedIn(first)).toEqual(['Lina', '// by Lina']);
});

test('a page that was left open asks again, and the key that woke it is not typed', async () => {
  const page = await visit(await newPage(laptop));
  await write(page, '// mine');
  await page.evaluate(
    '((now) => (Date.now = () => now() + 3_600_000))(Date.now)',
  );
  await page.keyboard.press('Backspace');
  expect(await code(await goOn(page))).toBe('// mine');
});

test('a corrected name keeps the work and the id', async () => {
  const page = await visit(await newPage(laptop));
  await write(page, '// mine');
  await page.click('#hand-in');
  await press(page, 'Download the hand-in');
  expect(await page.innerText('#dialog-problem')).toContain('Give your name');
  await page.keyboard.press('Escape');
  const before = await readHandIn((await handInAs(page, 'Jhon <b>')).buffer);

  await page.click('#student');
  await press(page, 'Correct my name');
  await giveName(page, 'John');
  await page.reload();
  expect(await readHandIn((await handIn(page)).buffer)).toMatchObject({
    name: 'John',
    authorId: expect.stringMatching(`^${before.authorId}$`),
    exercises: before.exercises,
  });
});

test('a hand-in brings its author to another computer, apart from who is there', async () => {
  const home = await visit(await newPage(laptop));
  await write(home, '// by Ben');
  const bens = await handInAs(home, 'Ben');

  const page = await visit(await newPage(laptop));
  await write(page, '// by Ann');
  await handInAs(page, 'Ann');
  await load(page, bens);
  await page.waitForSelector('#dialog:has-text("the work here is Ann’s")');
  await page.keyboard.press('Enter');
  await press(page, 'Load the ticked exercises');
  expect(await handedIn(page)).toEqual(['Ben', '// by Ben']);
  expect(await earlier(page)).toEqual([]);
  const [old, now] = await Promise.all(
    [bens, await handIn(page)].map(({ buffer }) => readHandIn(buffer)),
  );
  expect(now.authorId).toBe(old.authorId);

  await press(page, 'I am another student');
  expect(await handedIn(await goOn(page, 'Ann'))).toEqual(['Ann', '// by Ann']);
});

test('any student’s work is saved and removed, in every tab', async () => {
  const page = await visit(await newPage(laptop));
  await write(page, '// by Ann');
  await handInAs(page, 'Ann');
  const anns = await goOn(await visit(await page.context().newPage()), 'Ann');
  await newStudent(page, 'Ben');
  await choose(page, exercise(5).id);
  await write(page, '// by Ben');

  await changeStudent(page);
  await press(page, 'Save or remove: Ann');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, 'Save: Exercises'),
  ]);
  await press(page, 'Remove all of it');
  await anns.waitForSelector('#who');
  expect(await anns.innerText('body')).not.toContain('Ann');
  expect(await code(await goOn(page, 'Ben'))).toBe('// by Ben');

  await giveName(anns, 'Ann');
  await load(anns, await download.path());
  await press(anns, 'Load the ticked exercises');
  expect(await code(anns)).toBe('// by Ann');
});

test('thirty students fit, each with the tutorial, every exercise and a test', async () => {
  const page = await newPage(laptop);
  await page.goto(onDisk('index.html'));
  expect(await page.evaluate(storeWholeClass())).toBe('all saved');

  const next = await visit(await page.context().newPage());
  expect(await next.locator('.authors li').count()).toBe(30);
  const form = (await next.locator('.name-form').boundingBox())!;
  expect(form.y + form.height).toBeLessThan(laptop.viewport.height);
  await goOn(next, 'Student 1');
  expect(await code(next)).toBe(exercise(5).solution['Kite.ts']);
  expect(await earlier(next)).toHaveLength(3);
  expect(await next.innerText('#notices')).toBe('');
});
