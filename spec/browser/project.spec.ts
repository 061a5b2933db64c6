import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { powerUps } from '../exercises/support/projects';
import { useBrowser } from './support/browser';
import * as desk from './support/desk';
import { code, handIn, laptop, press, status, visit } from './support/lab';
import { buildPowerUps } from './support/project';

const newPage = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'project é '));
afterAll(() => rmSync(scratch, { recursive: true }));

test('a project is built, saved for a friend, handed in and marked', async () => {
  const page = await visit(await newPage(laptop), 'd8');
  await buildPowerUps(page);
  expect(await status(page)).toBe('passed');
  expect(await page.innerText('#summary')).toMatch(/\d+ mutants caught$/);

  await press(page, 'Classes');
  await page.locator('.classes [data-class]', { hasText: 'Jackpot' }).click();
  await page.waitForSelector('.cm-content:focus');
  expect(await code(page)).toBe(powerUps['powers/powerUps.ts']);

  await press(page, 'Try it');
  const saved = join(scratch, 'my-game.html');
  writeFileSync(saved, await desk.saved(page, 'Save my game'));
  const friend = await newPage();
  await friend.goto(pathToFileURL(saved).href);
  await friend.frameLocator('iframe').locator('#well').waitFor();
  expect(await friend.frames()[1].evaluate('game.constructor.name')).toBe(
    'PowerGame',
  );
  await friend.frameLocator('iframe').locator('#inspect').click();
  await friend.frameLocator('iframe').getByLabel('Step mode').waitFor();

  const zip = await handIn(page, 'Ada Byron');
  const teacher = await desk.openDesk(await newPage(desk.small));
  await desk.addFiles(teacher, zip);
  await teacher.getByLabel('d8. Your own game').check();
  await press(teacher, 'That is what I set');
  await teacher.getByText('0 of 1 student graded').waitFor();
  await desk.section(teacher, 'Mark');
  await teacher.getByText('not marked yet').waitFor();
  expect(await teacher.innerText('.panes')).not.toContain('Streak');
  await press(teacher, 'Classes');
  await teacher
    .locator('.classes [data-class]', { hasText: 'Jackpot' })
    .click();
  for (const line of await teacher.locator('.form select').all()) {
    await line.selectOption('2');
  }
  expect(await desk.totals(teacher)).toEqual({ 'Ada Byron': '12' });
});
