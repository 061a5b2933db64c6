// From the teacher's desk to a student, and back.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openTutorial } from '../../src/classroom/cli/tutorial/openTutorial';
import { tutorialResults } from '../../src/classroom/grading/tutorial/results';
import { root } from '../../src/classroom/build/root';
import { accessibilityFaults, useBrowser } from './support/browser';
import { openDesk, press, saved, section } from './support/desk';
import { TutorialPage } from './support/tutorial';

const newPage = useBrowser();
const folder = mkdtempSync(join(tmpdir(), 'homework-'));
afterAll(() => rmSync(folder, { recursive: true }));

function addressOf(name: string, content: string | Buffer) {
  writeFileSync(join(folder, name), content);
  return pathToFileURL(join(folder, name)).href;
}

test('a range is set as one file, done, handed in and seen at the desk', async () => {
  const desk = await openDesk(await newPage());
  desk.setDefaultTimeout(90_000);
  const save = 'Save the homework as one file';
  await section(desk, 'Tutorial');
  await desk.getByLabel('From step').fill('20');
  await press(desk, save);
  await desk.getByText('the earlier one first').waitFor();
  await desk.getByLabel('From step').fill('10');
  const address = addressOf('homework.html', await saved(desk, save));

  const reader = new TutorialPage(await newPage());
  const { page } = reader;
  await page.goto(address);
  await page.getByRole('heading', { name: 'Step 10:' }).waitFor();
  expect(await page.locator('[rel=prev]').count()).toBe(0);
  await reader.makeAll();
  expect(await reader.status()).toBe('Step 10 is done');
  await page.getByText('All steps').first().click();
  await page.waitForSelector('.contents .done');
  expect(await page.locator('.contents li').count()).toBe(10);
  await page.getByText('Go on where you were').click();
  await page.getByRole('heading', { name: 'Step 11:' }).waitFor();
  await reader.add('half way(');
  const handIn = await reader.handIn('Ada <Lovelace>');

  await section(desk, 'Take it in');
  await desk.getByLabel('Hand-ins').setInputFiles(handIn);
  await section(desk, 'Tutorial');
  await desk.getByText('Ada <Lovelace>: Passes step 10').click();
  expect(await desk.textContent('.reader')).toContain(
    'latest code, at step 11',
  );
  expect(await accessibilityFaults(desk)).toEqual([]);
  expect(String(await saved(desk, 'tutorial.csv'))).toMatch(
    /Ada <Lovelace>,,10,.*given for step 10.* listings made/,
  );
  await press(desk, 'Play their game');
  await desk.frameLocator('#dialog iframe').locator('#well').waitFor();
}, 300_000);

test("the command's page plays a game that can reach nothing", async () => {
  const judge = openTutorial(join(root, 'lib'));
  const files = { ...judge.steps[1].files };
  files['src/main.ts'] += `
    try { parent.document.title = '</script>'; }
    catch { document.body.append('Kept out'); }`;
  const students = [{ name: 'Al', id: '', tutorial: { about: {}, files } }];
  const results = await tutorialResults(students as never, judge).finally(() =>
    judge.close(),
  );
  const page = await newPage();
  await page.goto(addressOf('tutorial.html', results['tutorial.html']));
  await page.click('.reader > summary');
  await page.getByText('Play their game').click();
  await page.frameLocator('iframe').getByText('Kept out').waitFor();
  expect(await page.title()).toBe('The tutorial · Falling Classes');
});
