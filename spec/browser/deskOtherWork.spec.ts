import { writeHandIn } from '../../src/classroom/coursework/handIn';
import { draftsOf } from '../../src/classroom/coursework/papers/exercises';
import { oldTestOf } from '../../src/classroom/coursework/papers/Paper';
import { readZip, writeZip } from '../../src/classroom/coursework/zip';
import { exercise } from '../classroom/checker/support/course';
import { useBrowser } from './support/browser';
import {
  handIn,
  openDesk,
  press,
  right,
  saved,
  section,
  small,
  takeIn,
  totals,
  upload,
} from './support/desk';

const newPage = useBrowser();

/** `name` hands in the key of the paper that was made for `madeFor`. */
async function sat(name: string, madeFor = name) {
  const paper = { ...oldTestOf('maple'), name: madeFor };
  const exercises = Object.fromEntries(
    Object.entries(draftsOf(paper)).map(([id, { solution }]) => [
      id,
      { files: solution, changedAt: 1 },
    ]),
  );
  const zip = await writeHandIn({ name, savedAt: 1, exercises, paper });
  return upload(`${name}.fallingclasses`, zip);
}

test('a test is marked apart from the lab, and so is its marking', async () => {
  const page = await openDesk(await newPage(small));
  const asked = page.getByRole('dialog', { name: 'Is this a new class?' });
  await takeIn(page, await handIn('Ada', right()), '1 of 1');
  await page.getByLabel('Call this class').fill('Monday lab');
  await page.keyboard.press('Enter');
  await page
    .getByLabel('Hand-ins')
    .setInputFiles([await sat('Ada'), await sat('Bo', 'Ada')]);
  await asked.getByRole('button', { name: 'Start a new class' }).click();
  await press(page, 'Mark them by this word');
  await page.getByText('2 of 2 students graded on 6').waitFor();
  await page.getByText(/Bo.*made for another name/).waitFor();
  await section(page, 'Mark');
  await page.getByLabel('Code mark').fill('0.5');
  expect(await totals(page)).toEqual({ Ada: '5.5', Bo: '6' });
  expect(await readZip(await saved(page, 'feedback.zip'))).toHaveLength(2);

  const marking = upload('marking.json', await saved(page, 'Save my marking'));
  const classes = page.getByLabel('Class', { exact: true });
  await classes.selectOption({ index: 1 });
  await classes
    .locator(':checked', { hasText: 'Monday lab' })
    .waitFor({ state: 'attached' });
  await page.getByLabel('Saved marking').setInputFiles(marking);
  await asked.getByRole('button', { name: 'Cancel' }).click();
  expect(await totals(page)).toEqual({ Ada: '1' });
}, 120_000);

test('a word that no test can have is refused with the reason', async () => {
  const page = await openDesk(await newPage(small));
  await page.getByLabel('Hand-ins').setInputFiles(await sat('Ada'));
  await page.getByRole('button', { name: 'Mark them by this word' }).waitFor();
  await page.getByLabel('These are papers of the test').fill('???');
  await press(page, 'Mark them by this word');
  await page.locator('#notices').getByText('A test needs a word').waitFor();
});

test('an exercise that one keen student added is pointed out', async () => {
  const { id, solution } = exercise(2);
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed'];
  const files = await Promise.all(names.map((name) => handIn(name, right())));
  const page = await openDesk(await newPage(small));
  files.push(await handIn('Flo', solution, id));
  await takeIn(page, files, '2 exercises');
  const caution = page.getByText(`Few students worked on ${id},`);
  await caution.waitFor();
  await press(page, 'Exercises and weights');
  await page.getByRole('dialog').getByLabel(/^2\. /).uncheck();
  await press(page, 'Done');
  await page.getByText('5 of 6 students graded on 1 exercise').waitFor();
  expect(await caution.count()).toBe(0);
});

test('work on an unknown exercise points to a section, and to no flag', async () => {
  const page = await openDesk(await newPage(small));
  const own = await handIn('Bo', { 'Heavy.ts': 'export {};' }, '17-heavy-t');
  await takeIn(page, [await handIn('Ada', right()), own], '1 of 2');
  const shown = await page.getByRole('main').innerText();
  expect(shown).toMatch(/17-heavy-t.*open it under “Your exercises”/);
  expect(shown).not.toContain('--');
});

test('a blind download that is dropped on the page shows no name', async () => {
  const { buffer } = await handIn('Ada Apple', right());
  const zip = await writeZip({
    'Participant_501_assignsubmission_file/hand-in-Ada-Apple.zip': buffer,
  });
  const page = await openDesk(await newPage(small));
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array([${zip}])], 'Lab 1.zip'));
    transfer;
  }`);
  await page.locator('header').dispatchEvent('drop', { dataTransfer });
  await page.getByText('1 of 1 student graded').waitFor();
  for (const name of ['Mark', 'Teach again', 'Give it back']) {
    await section(page, name);
  }
  const shown = await page.locator('body').innerHTML();
  expect(shown).toContain('501');
  expect(shown).not.toContain('Apple');
  expect(String(await saved(page, 'report.html'))).not.toContain('Apple');
});
