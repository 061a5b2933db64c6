import { spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { exerciseAssignment } from '../../src/classroom/coursework/Assignment';
import { readZip, writeZip } from '../../src/classroom/coursework/zip';
import { root } from '../../src/classroom/build/root';
import { exercise, kit } from '../classroom/checker/support/course';
import { labContentIn } from '../classroom/coursework/site/support';
import { accessibilityFaults, useBrowser } from './support/browser';
import {
  addFiles,
  choosePassphrase,
  handIn,
  kite,
  openDesk,
  press,
  right,
  saved,
  section,
  small,
  takeIn,
  totals,
  upload,
  wrong,
} from './support/desk';

const newPage = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), 'desk é '));
afterAll(() => rmSync(scratch, { recursive: true }));

function onDisk(name: string, data: Uint8Array) {
  writeFileSync(join(scratch, name), data);
  return pathToFileURL(join(scratch, name)).href;
}

async function namesIn(zip: Uint8Array) {
  return (await readZip(zip)).map(({ path }) => path).sort();
}

const sample = ['sample-class.zip', 'sample-gradebook.csv'].map((name) =>
  join(root, 'dist', 'teach', name),
);

async function expectAccessible(page: Page, place: string) {
  for (const [width, colorScheme] of [
    [360, 'dark'],
    [1366, 'light'],
  ] as const) {
    await page.setViewportSize({ width, height: 650 });
    await page.emulateMedia({ colorScheme });
    const pageWidth = await page.evaluate(
      'document.documentElement.scrollWidth',
    );
    expect([place, pageWidth, await accessibilityFaults(page)]).toEqual([
      place,
      width,
      [],
    ]);
  }
}

test('the sample class comes out, in a dozen actions, as the files that grade writes', async () => {
  const page = await openDesk(await newPage(small));
  await expectAccessible(page, 'A first visit');
  // A press, a choice from a list, and all the typing in one box are one each.
  await page.evaluate(`{
    window.actions = 0;
    for (const type of ['click', 'input']) {
      addEventListener(type, ({ target }) => target.download || actions++, true);
    }
  }`);
  await page.setInputFiles('#add-files', sample);
  await page.getByLabel('Call the new class').fill('11B');
  await page.getByText('11 hand-ins for Inheritance lab, in 11B.').waitFor();
  await press(page, /^Add$/);
  await choosePassphrase(page);
  await page.getByRole('link', { name: 'Get the files' }).click();
  await page.getByLabel('Column').selectOption('Inheritance lab (77)');
  await page.getByText('will change 11 marks').waitFor();
  await saved(page, 'gradebook.csv');
  await saved(page, 'feedback.zip');
  // One more would open the browser's chooser of files.
  expect(await page.evaluate('actions + 1')).toBe(12);

  await section(page, 'Results');
  await page.getByRole('link', { name: /Apple.*exercise 16/ }).click();
  await page.getByLabel('Uses its parent').focus();
  for (const key of ['2', 'Tab', '1']) await page.keyboard.press(key);
  await page
    .getByText('The rubric counts once it is marked for everybody')
    .waitFor();
  await page.getByLabel('Comment').fill('Well drawn.');
  await section(page, 'Results');
  await page.getByLabel('Or one mark, of 1').fill('0.5');
  await press(page, 'Give it to the rest');
  await page.getByRole('columnheader', { name: 'Total of 5' }).waitFor();
  await press(page, 'Weights and lateness');
  await page.getByLabel('Late penalty').fill('10');
  await page.getByLabel('Weight of 5, Code').fill('2,5');
  await expectAccessible(page, 'Weights');
  await press(page, 'Done');
  await section(page, 'Give it back');

  onDisk('marking.json', await saved(page, 'Save my marking'));
  const command = [
    join(kit, 'falling-classes.js'),
    'grade',
    sample[0],
    '--gradebook',
    sample[1],
  ];
  const options = '--column 77 --marking marking.json --jobs 1 --out out'.split(
    ' ',
  );
  const run = spawnSync(process.execPath, [...command, ...options], {
    cwd: scratch,
    encoding: 'utf8',
  });
  expect(run).toMatchObject({ status: 0 });
  const written = (name: string) => readFileSync(join(scratch, 'out', name));
  for (const name of ['grades.csv', 'gradebook.csv']) {
    expect(String(await saved(page, name))).toBe(String(written(name)));
  }
  expect(await namesIn(await saved(page, 'feedback.zip'))).toEqual(
    await namesIn(written('feedback.zip')),
  );
  expect(String(await saved(page, 'report.html'))).toContain('Well drawn.');

  for (const name of ['Results', 'Mark', 'Give it back', 'Teach again']) {
    await section(page, name);
    await expectAccessible(page, name);
  }
  await press(page, /projector/);
  expect(await page.getByRole('dialog').innerText()).toContain('students');
  expect(await page.getByRole('dialog').innerHTML()).not.toMatch(
    /Apple|Birch|Cedar|Walnut/,
  );
  await press(page, 'Close');
  await page.getByRole('link', { name: '11B' }).click();
  await page.getByRole('region', { name: 'Unit grades' }).waitFor();
  await expectAccessible(page, 'A class');
  for (const name of ['Classes', 'Set work', 'Your exercises']) {
    await section(page, name);
    await expectAccessible(page, name);
  }
}, 180_000);

test('saved as one file, it has each part once, marks, and saves a lab that works', async () => {
  const page = await openDesk(await newPage(small));
  const desk = await saved(page, 'Save the desk as one file');
  const folder = join(root, 'dist', 'teach');
  const sizes = readdirSync(folder).map(
    (name) => statSync(join(folder, name)).size,
  );
  expect(desk.length).toBeLessThan(1.01 * sizes.reduce((a, b) => a + b));
  await openDesk(page, onDisk('desk.html', desk));
  await takeIn(page, await handIn('Ada', right()), '1 of 1 student');

  await section(page, 'Classes');
  expect(
    String(await saved(page, 'Save the desk as one file')) === String(desk),
  ).toBe(true);
  await section(page, 'Set work');
  await page.getByLabel(`5. ${kite.title}`).check();
  await page.getByLabel('With hints').uncheck();
  const lab = await saved(page, 'Save the lab as one file');
  const options =
    'lab lab.html --single-file --exercises 5 --no-hints --no-solutions'.split(
      ' ',
    );
  spawnSync(process.execPath, [join(kit, 'falling-classes.js'), ...options], {
    cwd: scratch,
  });
  const own = await labContentIn(readFileSync(join(scratch, 'lab.html')));
  expect(await labContentIn(lab)).toEqual(own);
  expect(await namesIn(await saved(page, 'Save the lab as a zip'))).toContain(
    'index.html',
  );

  await page.goto(`${onDisk('lab.html', lab)}#5`);
  await page.locator('#verdict[data-status=untouched]').waitFor();
}, 120_000);

test('the desk asks once what was set, and whose a doubtful name is', async () => {
  const folder = join(scratch, 'Week 1');
  mkdirSync(folder);
  const { id, solution } = exercise(2);
  for (const { name, buffer } of [
    await handIn('Jon Smith', right(), kite.id, null),
    await handIn('Ada Apple', right(), kite.id, null),
    await handIn('Ada Apple', solution, id, null),
  ]) {
    writeFileSync(join(folder, name), buffer);
  }
  const page = await openDesk(await newPage(small));
  await press(page, 'Start an empty class');
  await page.getByRole('textbox').fill('11B');
  await page.keyboard.press('Enter');
  await press(page, 'Paste names');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('Ada\tApple\nJohn\tSmith\n');
  await press(page, 'OK');
  await press(page, /^Add$/);
  await page.setInputFiles('#add-folder', folder);
  await page.getByText('1 is not on its roster').waitFor();
  await press(page, /^Add$/);

  await page.getByLabel(`5. ${kite.title} (in 2 hand-ins)`).check();
  await expectAccessible(page, 'What did you set?');
  await press(page, 'That is what I set');
  expect(await totals(page)).toEqual({
    'Ada Apple': '1',
    'John Smith': '',
    'Jon Smith': '1',
  });
  await page.getByRole('link', { name: 'Say whose' }).click();
  await page.locator('.questions select').selectOption({ index: 1 });
  await page.getByText('2 of 2 students graded').waitFor();
  expect(await totals(page)).toEqual({ 'Ada Apple': '1', 'John Smith': '1' });
});

test('a second lab stays apart, can be undone, and joins the unit grade', async () => {
  const context = {
    ...small,
    permissions: ['clipboard-read', 'clipboard-write'],
  };
  const page = await openDesk(await newPage(context));
  const roster = upload(
    'classroom.csv',
    'Last Name,First Name,Email Address,Unit\nOde,Bo,b@example.org,\nApple,Ada,a@example.org,\n',
  );
  await takeIn(
    page,
    [
      await handIn('Ada Apple', right()),
      await handIn('Bo Ode', right()),
      roster,
    ],
    '2 of 2',
  );
  const two = exercise(2);
  const second = await handIn(
    'Ada Apple',
    two.starter,
    two.id,
    exerciseAssignment('Lab 2', [two]),
  );
  await page.setInputFiles('#add-files', second);
  await page.getByText('1 hand-in for Lab 2, in My class.').waitFor();
  await press(page, 'Cancel');
  await takeIn(page, second, '1 of 2');
  await press(page, 'Undo');
  await page.getByRole('heading', { name: 'Assignments' }).waitFor();
  expect(await page.getByRole('link', { name: 'Lab 2' }).count()).toBe(0);

  await addFiles(page, second);
  await press(page, 'Remove the assignment');
  await press(page, 'Undo');
  await page.getByRole('link', { name: 'My class' }).click();
  await page.getByLabel('Weight of Kite lab').fill('3');
  await page.getByLabel('Bo Ode, Lab 2').waitFor();
  expect(await page.locator('.unit .total').allInnerTexts()).toEqual([
    '',
    '75',
  ]);
  await page.getByLabel('Bo Ode, Lab 2').selectOption('Excused');
  await page.getByLabel('Column').selectOption('Unit');
  await page.getByLabel('It is marked out of').fill('20');
  expect(String(await saved(page, 'gradebook.csv'))).toMatch(
    /b@example.org,20\s+.*a@example.org,15/,
  );
  await press(page, 'Copy the marks');
  await page.getByText('The marks are copied').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe('20\n15');
});

test('Pause keeps the rows so far, and gives no file', async () => {
  const files = [...'ABCDE'].map((name) => handIn(name.repeat(5), wrong(name)));
  const page = await openDesk(await newPage(small));
  // The worker is held back, so that there is time to pause.
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    const gate = new Promise((open) => (window.openGate = open));
    let checks = 0;
    Worker.prototype.postMessage = async function (request) {
      if (request.method === 'check' && ++checks > 1) await gate;
      post.call(this, request);
    };
  }`);
  await addFiles(page, await Promise.all(files));
  await page.getByText('1 of 5 students marked').waitFor();
  await press(page, 'Pause');
  await page.evaluate('openGate()');
  expect(await page.locator('.sheet tbody tr').count()).toBe(1);
  await section(page, 'Give it back');
  expect(await page.getByRole('button', { name: 'grades.csv' }).count()).toBe(
    0,
  );
  await press(page, 'Go on marking');
  expect(Object.keys(await totals(page))).toHaveLength(5);
});

test('a blind download that is dropped on the page shows no name', async () => {
  const { buffer } = await handIn('Ada Apple', right());
  const zip = await writeZip({
    'Participant_501_assignsubmission_file/hand-in-Ada-Apple.zip': buffer,
  });
  const page = await openDesk(await newPage(small));
  await page.setInputFiles('#add-files', upload('class.zip', 'no zip'));
  await page.getByText(/class\.zip.*not a zip/).waitFor();
  await press(page, 'Cancel');
  const dataTransfer = await page.evaluateHandle(`{
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array([${zip}])], 'Lab 1.zip'));
    transfer;
  }`);
  await page.locator('header').dispatchEvent('drop', { dataTransfer });
  await press(page, /^Add$/);
  await page.getByText('1 of 1 student graded').waitFor();
  for (const name of ['Mark', 'Teach again', 'Results']) {
    await section(page, name);
    expect(await page.locator('body').innerHTML()).not.toContain('Apple');
  }
  expect(await page.innerText('main')).toContain('501');
  await section(page, 'Give it back');
  expect(String(await saved(page, 'report.html'))).not.toContain('Apple');
});

test('a desk on disk that lacks a part says why it saves no lab', async () => {
  const part = 'game.js';
  const folder = join(scratch, `without ${part}`);
  cpSync(join(root, 'dist', 'teach'), folder, { recursive: true });
  rmSync(join(folder, part));
  const address = pathToFileURL(join(folder, 'index.html')).href;
  const page = await openDesk(await newPage(small), address);
  await section(page, 'Set work');
  await press(page, 'Tick all');
  await press(page, 'Save the lab as one file');
  await page.waitForSelector('#notices span');
  expect(await page.innerText('#notices')).toContain(
    `${part} could not be loaded`,
  );
});
