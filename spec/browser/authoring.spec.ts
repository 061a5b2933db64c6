import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { changeTogether, inFolder } from '../../src/classroom/cli/disk';
import { example } from '../../src/classroom/coursework/authoring/example';
import { labContentIn } from '../classroom/coursework/site/support';
import { accessibilityFaults, useBrowser } from './support/browser';
import {
  addFiles,
  allStored,
  choosePassphrase,
  handIn,
  openDesk,
  press,
  saved,
  section,
  small,
  totals,
  unlock,
  upload,
} from './support/desk';

const newPage = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'own é '));
afterAll(() => rmSync(scratch, { recursive: true }));

async function ownExercises(page: Page) {
  await section(await openDesk(page), 'Your exercises');
  return page;
}

async function writeNew(page: Page) {
  await press(page, 'Write a new one');
  await page.getByRole('dialog').getByRole('textbox').press('Enter');
}

async function write(page: Page, path: string, text: string) {
  await press(page, path);
  await page.getByLabel(`Your code: ${path}`).fill(text);
}

const says = (page: Page, text: string) =>
  page.locator('#own').getByText(text).waitFor();

test('a teacher writes one, proves it, and a colleague marks with it', async () => {
  const page = await ownExercises(await newPage(small));
  await writeNew(page);
  await write(page, 'README.md', '# <b>Lead</b>\n\nFall twice.');
  await write(
    page,
    'solution/HeavyT.ts',
    'export class HeavyT extends Nothing {}',
  );
  await press(page, 'Prove it');
  await says(page, "solution/HeavyT.ts:1:29: Cannot find name 'Nothing'");

  await says(page, 'It is not ready.');
  await choosePassphrase(page);
  await allStored(page);
  await page.reload();
  await unlock(page);
  await says(page, '# <b>Lead</b>');
  await write(page, 'solution/HeavyT.ts', example['solution/HeavyT.ts']);
  await press(page, 'Prove it');
  await says(page, 'It is ready.');
  await says(page, 'HeavyT.fall()');
  expect(await accessibilityFaults(page)).toEqual([]);
  const file = upload('17-heavy-t.zip', await saved(page, 'Save as a file'));
  await section(page, 'Set work');
  await page.getByLabel('17. <b>Lead</b>').check();
  const lab = await saved(page, 'Save the lab as one file');
  const { assignment } = await labContentIn(lab);

  const other = await openDesk(await newPage(small));
  const answer = { 'HeavyT.ts': example['solution/HeavyT.ts'] };
  await addFiles(
    other,
    await handIn('Ada Byron', answer, '17-heavy-t', assignment),
  );
  await other
    .getByRole('main')
    .getByRole('link', { name: 'Your exercises' })
    .click();
  await other.setInputFiles('#exercise-file', file);
  await says(other, 'It is ready.');
  await other.goBack();
  await press(other, 'Use the version on this desk');
  expect(await totals(other)).toEqual({ 'Ada Byron': '1' });
});

test('a proof’s questions are still put after a reload, and optional files can be added', async () => {
  const page = await ownExercises(await newPage(small));
  await writeNew(page);
  await choosePassphrase(page);
  // No board is wide enough to tell 100 from 101.
  const solution = example['solution/HeavyT.ts'].replace(
    'super.fall();',
    'if (this.s1.hPosition < 100) super.fall();',
  );
  await write(page, 'solution/HeavyT.ts', solution);
  for (const name of ['examples.ts', 'rubric.md']) {
    await press(page, 'Add a file');
    await page.getByRole('dialog').getByRole('button', { name }).click();
    await page.getByLabel(`Your code: ${name}`).waitFor();
  }
  await press(page, 'Add a file');
  await page.setInputFiles('#picture', upload('my well (1).svg', '<svg/>'));
  await says(page, '](my-well-1-.svg)');
  await press(page, 'Prove it');
  await says(page, 'It can be set, but look at');
  await allStored(page);
  await page.reload();
  await unlock(page);
  const status = page.locator('#own .panel [role=status]');
  expect(await status.innerText()).not.toContain('It is ready');
  await says(page, 'It can be set, but look at');

  await section(page, 'Set work');
  await page.getByLabel('17. A heavy T').check();
  const lab = await labContentIn(await saved(page, 'Save the lab as one file'));
  expect(lab.course.exercises[0].readme).toContain('data:image/svg+xml');
});

test('a folder replaces edits only if the teacher agrees', async () => {
  const dir = join(scratch, '17-heavy-t');
  changeTogether(inFolder(dir, example));
  const page = await ownExercises(await newPage(small));
  const choose = () => page.setInputFiles('#exercise-folder', dir);
  await choose();
  await says(page, 'It is ready.');
  await write(page, 'README.md', '# Mine');
  await says(page, 'still has the last version that was proved');
  await choose();
  await press(page, 'Cancel');
  await says(page, '# Mine');
  await choose();
  await press(page, 'Replace it');
  await says(page, '# A heavy T');
});

test('a second tab follows edits, a new name and removal', async () => {
  const page = await ownExercises(await newPage(small));
  await writeNew(page);
  await choosePassphrase(page);
  const tab = await ownExercises(await page.context().newPage());
  await unlock(tab);
  await write(page, 'README.md', '# From the first');
  await says(tab, '# From the first');

  await press(tab, /^Rename$/);
  const name = tab.getByRole('dialog').getByRole('textbox');
  await name.fill('05-mine');
  await name.press('Enter');
  await tab.getByText('taken by 05-leading-squares').waitFor();
  await name.fill('20-mine');
  await name.press('Enter');
  await expect(
    page.locator('#own select', { hasText: /^20-mine$/ }).inputValue(),
  ).resolves.toBe('20-mine');
  await says(page, '# From the first');

  await press(page, /^Remove$/);
  await tab.locator('#own .bench').waitFor({ state: 'hidden' });
});
