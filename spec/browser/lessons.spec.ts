import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Frame, Page } from 'playwright-core';
import { demonstrations } from '../../src/classroom/pages/desk/lessons/demonstrations';
import { plans } from '../../src/classroom/pages/desk/lessons/plans';
import { exercise } from '../classroom/checker/support/course';
import { labContentIn } from '../classroom/coursework/site/support';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import { chosen, outOfView, press, resize, settle } from './support/game';

const newPage = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'lessons-'));
afterAll(() => rmSync(folder, { recursive: true }));

const projector = { viewport: { width: 1280, height: 600 } };
const lessons = plans.map((plan, index) => ({ ...plan, number: index + 1 }));

async function openLesson(number: number, desk = onDisk('teach/index.html')) {
  const page = await newPage(projector);
  await page.goto(`${desk}#lessons`);
  await page
    .locator('#lessons > .buttons button')
    .nth(number - 1)
    .click();
  return page;
}

/** Presses a button that saves a page, and gives that page's address. */
async function save(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return pathToFileURL(file).href;
}

async function follow(page: Page, name: string) {
  const [game] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name }).click(),
  ]);
  await game.waitForSelector('.stepping');
  return game;
}

async function expectOnItsLine(game: Page | Frame, letter: string) {
  await game.waitForSelector('.walking');
  await settle(game);
  expect(await game.textContent('#notices')).toBe('');
  expect(await game.textContent(chosen)).toContain(demonstrations[letter].line);
  const forReading = [chosen, '#source > *', '#diagram .found', '#lookup'];
  const cross = 'BDEG'.includes(letter) ? ['#marks .blocked'] : [];
  const parts = [...forReading, ...cross, '#well', '#step-next'];
  expect([letter, await outOfView(game, parts)]).toEqual([letter, []]);
  for (const part of forReading) {
    const size = await game.$eval(part, (it) => getComputedStyle(it).fontSize);
    expect(parseFloat(size)).toBeGreaterThanOrEqual(18);
  }
}

it('has each demonstration once, in four lessons', () => {
  expect(plans).toHaveLength(4);
  expect(plans.flatMap((plan) => plan.letters).sort()).toEqual(
    Object.keys(demonstrations),
  );
});

describe.each(lessons)('lesson $number', (plan) => {
  it('opens each demonstration on its line, all in view', async () => {
    const page = await openLesson(plan.number);
    for (const letter of plan.letters) {
      const { title, address } = demonstrations[letter];
      let game = await follow(page, `${letter}. ${title}`);
      await expectOnItsLine(game, letter);
      await resize(game, 1280, 720);
      await expectOnItsLine(game, letter);

      game = await follow(page, `The position of ${letter}`);
      expect(await game.textContent('#calls')).toBe('');
      await press(game, address.endsWith('left') ? 'ArrowLeft' : 'ArrowUp');
      await expectOnItsLine(game, letter);
    }
  });

  it('lasts 50 minutes, prints alone, and saves its lab', async () => {
    const page = await openLesson(plan.number);
    const lab = await save(page, 'Save the lab for this lesson');
    await page.emulateMedia({ media: 'print' });
    const text = await page.innerText('body');
    expect(text.trim()).toMatch(/^(Lessons\s+)?Lesson \d/i);
    expect(text).toMatch(/46–50\s+Everyone presses Hand in/);
    expect(text).toContain(demonstrations[plan.letters[0]].address);
    expect(text).not.toMatch(/Save the lab|undefined/);

    await page.goto(lab);
    await page.waitForSelector('#steps a', { state: 'attached' });
    const { course } = await labContentIn(await page.content());
    const inLab = course.exercises.map(({ id }) => id);
    expect(inLab).toEqual(plan.exercises.map((n) => exercise(n).id));
  });
});

it('teaches from a desk that is one file, with a clicker', async () => {
  const first = await newPage();
  await first.goto(onDisk('teach/index.html'));
  const page = await openLesson(3, await save(first, /Save the desk/));
  expect(await accessibilityFaults(page)).toEqual([]);
  for (const letter of ['E', 'F'] as const) {
    const { title, step } = demonstrations[letter];
    await page.getByRole('link', { name: title }).click();
    const game = await (await page.waitForSelector('iframe')).contentFrame();
    await expectOnItsLine(game, letter);
    await press(page, 'PageDown');
    await game.getByText(`Step ${step + 1} of`).waitFor();
    await page.getByRole('button', { name: 'Close' }).click();
    await page.waitForSelector('iframe', { state: 'detached' });
  }
});

it('is one link away from the game', async () => {
  const page = await newPage();
  await page.goto(onDisk('index.html'));
  await page.getByRole('link', { name: 'Teacher’s desk' }).click();
  await page.getByRole('link', { name: 'Lessons' }).first().click();
  await page.getByText('Lesson 1: What a subclass gets').waitFor();
});
