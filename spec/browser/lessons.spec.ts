import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Frame, Page } from 'playwright-core';
import { demonstrations } from '../../src/classroom/pages/desk/lessons/demonstrations';
import { demonstrationsOf } from '../../src/classroom/pages/desk/lessons/LessonPlan';
import { lessons } from '../../src/classroom/pages/desk/lessons/unit';
import { labContentIn } from '../classroom/coursework/site/support';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import { chosen, outOfView, press, settle } from './support/game';

const newPage = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'lessons-'));
afterAll(() => rmSync(folder, { recursive: true }));

const projector = { viewport: { width: 1280, height: 600 } };
const desk = onDisk('teach/index.html');
const keys = { left: 'ArrowLeft', clockwise: 'ArrowUp', drop: 'Space' };

async function open(part: string | number, address = desk) {
  const page = await newPage(projector);
  await page.goto(`${address}#lessons/${part}`);
  return page;
}

/** Presses a button that saves a page, and returns that page's path. */
async function save(page: Page, name: string | RegExp) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).click(),
  ]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

async function project(page: Page, title: string, name: string) {
  const notes = page.locator('.demonstration', { hasText: `: ${title}` });
  await notes.getByRole('button', { name }).click();
  const game = await (await page.waitForSelector('iframe')).contentFrame();
  await game.waitForSelector('.stepping');
  await game.waitForSelector('#well:focus');
  return game;
}

async function close(page: Page) {
  await page.getByRole('button', { name: 'Close' }).click();
  await page.waitForSelector('iframe', { state: 'detached' });
}

async function expectOnLine(game: Frame, line: string) {
  await game.waitForSelector('.inside-call');
  await settle(game);
  expect(await game.textContent('#notices')).toBe('');
  expect(await game.textContent(chosen)).toContain(line);
  const forReading = [chosen, '#source > *', '#diagram .found', '#lookup'];
  const parts = [...forReading, '#well', '#step-next'];
  expect([line, await outOfView(game, parts)]).toEqual([line, []]);
  for (const part of forReading) {
    const size = await game.$eval(part, (it) => getComputedStyle(it).fontSize);
    expect(parseFloat(size)).toBeGreaterThanOrEqual(18);
  }
}

it('stops each demonstration on its line, all in view', async () => {
  const page = await open('unit');
  for (const [at, { activities }] of lessons.entries()) {
    await page.goto(`${desk}#lessons/${at + 1}`);
    for (const name of demonstrationsOf(activities)) {
      const { title, address, line } = demonstrations[name];
      const game = await project(page, title, 'Open the position');
      expect(await game.textContent('#calls')).toBe('');
      await press(page, keys[new URLSearchParams(address).get('key')!]);
      await expectOnLine(game, line);
      if (/wall|stack|Matrix/.test(title)) {
        expect(await outOfView(game, ['#marks .blocked'])).toEqual([]);
      }
      await close(page);
    }
  }
});

it('shows a player that clears lines, and not its code', async () => {
  const page = await open(9);
  await page.getByRole('button', { name: 'Watch it' }).click();
  const game = await (await page.waitForSelector('iframe')).contentFrame();
  await game.getByRole('button', { name: 'Start', exact: true }).click();
  await game.waitForFunction('game.lines > 0');
  expect(await game.isVisible('#inspector')).toBe(false);
});

it('saves a lesson with its homework, and prints it with its answers', async () => {
  const page = await open(3);
  const file = await save(page, 'Save the lab for this lesson');
  const { course, assignment } = await labContentIn(readFileSync(file, 'utf8'));
  expect(assignment?.title).toBe('Lesson 3: Building on the parent');
  expect(course.exercises.map(({ label }) => label)).toEqual(['8', '9', '10']);
  expect(course.exercises[0].answers).toBeUndefined();

  const { question, answer } = lessons[2].exit;
  await page.getByRole('button', { name: 'Show the question' }).last().click();
  expect(await page.innerText('#dialog')).toContain(question);
  expect(await page.innerText('#dialog')).not.toContain(answer);
  await close(page);

  await page.emulateMedia({ media: 'print' });
  const text = await page.innerText('body');
  expect(text.trim()).toMatch(/^Lesson 3/i);
  expect(text).toMatch(/47–50\s+Everyone presses Hand in/);
  expect(text).toContain(answer);
  expect(text).not.toMatch(/Save the lab|undefined/);
});

it('teaches from a desk that is one file, with a clicker', async () => {
  const first = await newPage();
  await first.goto(desk);
  const file = await save(first, /Save the desk/);
  const page = await open(5, pathToFileURL(file).href);
  expect(await accessibilityFaults(page)).toEqual([]);
  const { title, step, line } = demonstrations.templateMethod;
  const game = await project(page, title, 'Go to the line');
  await expectOnLine(game, line);
  await press(page, 'PageDown');
  await game.getByText(`Step ${step + 1} of`).waitFor();
});

it('leads from the game to the unit, its project and its test', async () => {
  const page = await newPage();
  await page.goto(onDisk('index.html'));
  await page.getByRole('link', { name: 'Teacher’s desk' }).click();
  await page.getByRole('link', { name: 'Lessons' }).first().click();
  await page.getByText('Static members').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.getByRole('link', { name: 'The project' }).click();
  await page.getByRole('heading', { name: 'Encapsulation' }).waitFor();
  await page.goBack();
  await page.getByRole('link', { name: 'The test' }).click();
  await page.getByRole('link', { name: 'Set the test' }).click();
  await page.getByLabel('Test word').waitFor();
});
