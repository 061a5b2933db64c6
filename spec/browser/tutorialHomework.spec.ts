// From the teacher's desk to a student, and back.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { writeHandIn } from '../../src/classroom/coursework/handIn';
import { homeworkAssignment } from '../../src/classroom/tutorial/homework';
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
  const assignment = homeworkAssignment(
    (await page.getAttribute('body', 'data-assignment'))!,
  );
  const tutorial = { about: {}, files: readTutorial().steps[4].files };
  const zip = await writeHandIn({
    name: 'Ada',
    savedAt: 1,
    exercises: {},
    tutorial,
    assignment,
  });

  await section(desk, 'Classes');
  await takeIn(desk, upload('ada.zip', zip), '1 of 1');
  const mark = Number((await totals(desk)).Ada);
  expect([mark > 0, mark < 1]).toEqual([true, true]);
  await section(desk, 'Mark');
  await desk.getByText('First unmet, in step 5').waitFor();
  expect(await accessibilityFaults(desk)).toEqual([]);
  await press(desk, 'Play it');
  await desk.frameLocator('#dialog iframe').locator('#well').waitFor();
  await press(desk, 'Close');
  await desk.getByLabel('Code mark').fill('1');
  expect(await totals(desk)).toEqual({ Ada: '1' });
});
