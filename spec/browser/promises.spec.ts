// The pages' side of the two promises. spec/released has the rest.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import { released, releasedJson } from '../released/data';
import { onDisk, useBrowser } from './support/browser';
import { code, goOn, handIn, press, status, visit } from './support/lab';

const newPage = useBrowser();
const stored = releasedJson('localStorage.json');

async function usedBefore() {
  const page = await newPage();
  await page.goto(onDisk('index.html'));
  await page.evaluate((all) => void Object.assign(localStorage, all), stored);
  return page;
}

test('every page is still at its path', () => {
  const { pages } = releasedJson('public.json');
  const gone = pages.filter((path) => !existsSync(fileURLToPath(onDisk(path))));
  expect(gone).toEqual([]);
});

test('settings and scores open whole, and a seed deals as it did', async () => {
  const page = await usedBefore();
  await page.goto(`${onDisk('index.html')}?seed=3`);
  expect(await page.textContent('#best')).toBe('212');
  expect(await page.evaluate('game instanceof FallingClasses.Game')).toBe(true);
  expect(await page.evaluate('game.level')).toBe(3);
  const dealt = '[game.current, ...game.next].map((p) => p.kind).join("")';
  expect(await page.evaluate(dealt)).toBe('ZJ');
  await page.keyboard.press('Enter');
  const column = () => page.evaluate<number>('game.current.s1.hPosition');
  const before = await column();
  await page.keyboard.press('j');
  expect(await column()).toBe(before - 1);
  await page.click('#open-settings');
  expect(await page.inputValue('[name=repeatDelay]')).toBe('120');
  expect(await page.isChecked('[name=ghost]')).toBe(false);
  expect(await page.locator('#notices p').count()).toBe(0);
});

test("the lab's answers, versions and name open whole", async () => {
  const page = await goOn(await visit(await usedBefore(), 5), 'Zoë Adams');
  expect(await status(page)).toBe('passed');
  expect(await code(page)).toContain('checkAndMoveToLeft');
  await press(page, 'Earlier versions');
  await page
    .getByText(/before.*reset/i)
    .first()
    .waitFor();
  await page.keyboard.press('Escape');

  const now = await readHandIn((await handIn(page)).buffer);
  const then = await readHandIn(readFileSync(released('hand-in.zip')));
  expect(now).toMatchObject({ name: then.name, exercises: then.exercises });
  expect(await page.locator('#notices p').count()).toBe(0);
});
