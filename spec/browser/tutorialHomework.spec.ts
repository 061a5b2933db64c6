// From the teacher's desk to a student, and back.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { accessibilityFaults, useBrowser } from './support/browser';
import {
  openDesk,
  press,
  saved,
  section,
  takeIn,
  totals,
  upload,
} from './support/desk';
import { TutorialPage } from './support/tutorial';

const newPage = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'homework-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('steps are set as one file, and their mark can be overridden', async () => {
  const desk = await openDesk(await newPage());
  const save = 'Save the homework as one file';
  await section(desk, 'Set work');
  await press(desk, 'Tutorial homework');
  await desk.getByLabel('To step').selectOption('5');
  await press(desk, save);
  await desk.getByText('the earlier one first').waitFor();
  await desk.getByLabel('From step').selectOption('4');
  const file = join(folder, 'homework.html');
  writeFileSync(file, await saved(desk, save));

  const page = await newPage();
  await page.goto(pathToFileURL(file).href);
  await page.getByRole('heading', { name: 'Step 4:' }).waitFor();
  const reader = new TutorialPage(page);
  // Step 4 is the student's own, and step 5 is the button's.
  await reader.replace(readTutorial().steps[3].files['src/main.ts']);
  expect(await reader.status()).toBe('Step 4 is done');
  await page.getByText('Go on to step 5').click();
  await page.waitForSelector('[data-step="5"] .make');
  while (!(await page.getByText('This step would earn no marks').count())) {
    await reader.press('Make this change for me');
  }
  await reader.press('Make it, for no marks');
  await reader.status();
  await page.goto(pathToFileURL(file).href);
  expect(await reader.status()).toBe('Step 5 is done');
  const { buffer: zip } = await reader.handIn('Ada');

  await section(desk, 'Classes');
  await takeIn(desk, upload('ada.zip', zip), '1 of 1');
  expect(await totals(desk)).toEqual({ Ada: '0.5' });
  await section(desk, 'Mark');
  await desk.getByText('the page made all of its listings').waitFor();
  expect(await desk.innerText('.pane summary')).toMatch(/^src/);
  expect(await accessibilityFaults(desk)).toEqual([]);
  await press(desk, 'Play it');
  await desk.frameLocator('#dialog iframe').locator('#well').waitFor();
  await press(desk, 'Close');
  await desk.getByLabel('Code mark').fill('1');
  expect(await totals(desk)).toEqual({ Ada: '1' });
});
