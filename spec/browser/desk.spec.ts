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
import { example } from '../../src/classroom/coursework/authoring/example';
import { writeHandIn } from '../../src/classroom/coursework/handIn';
import {
  newProgress,
  projectIn,
} from '../../src/classroom/tutorial/TutorialProgress';
import { readZip } from '../../src/classroom/coursework/zip';
import { root } from '../../src/classroom/build/root';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { kit } from '../classroom/checker/support/course';
import { labContentIn } from '../classroom/coursework/site/support';
import { accessibilityFaults, useBrowser } from './support/browser';
import {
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

test('the sample class comes out as the files that grade writes', async () => {
  const sample = ['sample-class.zip', 'sample-gradebook.csv'].map((name) =>
    join(root, 'dist', 'teach', name),
  );
  const page = await openDesk(await newPage(small));
  await takeIn(page, sample, '11 of 12 students graded on 4 exercises');
  await page.getByRole('link', { name: /Apple.*exercise 16/ }).click();
  await page.getByLabel('Uses its parent').focus();
  for (const key of ['2', 'Tab', '1']) await page.keyboard.press(key);
  await page.locator('.standing', { hasText: /\.38 of 1\.5/ }).waitFor();
  await page.getByLabel('Comment').fill('Well drawn.');
  await section(page, 'Take it in');
  await press(page, 'Exercises and weights');
  await page.getByLabel('Late penalty').fill('10');
  await page.getByLabel('Weight of 5, Code').fill('2,5');
  expect(await accessibilityFaults(page)).toEqual([]);
  await press(page, 'Done');
  await press(page, 'Get the files');
  expect(
    await page.getByRole('button', { name: 'gradebook.csv' }).isDisabled(),
  ).toBe(true);
  await page.getByLabel('Assignment').selectOption('Inheritance lab (77)');
  await page.getByText('will change 11 marks').waitFor();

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

  for (const [width, colorScheme] of [
    [1366, 'light'],
    [360, 'dark'],
  ] as const) {
    await page.setViewportSize({ width, height: 650 });
    await page.emulateMedia({ colorScheme });
    for (const name of [
      'Set work',
      'Take it in',
      'Mark',
      'Give it back',
      'Teach again',
      'Lessons',
      'Tutorial',
      'Your exercises',
    ]) {
      await section(page, name);
      expect([name, await accessibilityFaults(page)]).toEqual([name, []]);
      expect([
        name,
        await page.evaluate('document.documentElement.scrollWidth'),
      ]).toEqual([name, width]);
    }
  }
  await section(page, 'Teach again');
  await press(page, /projector/);
  expect(await page.getByRole('dialog').innerText()).toContain('students');
  expect(await page.getByRole('dialog').innerHTML()).not.toMatch(
    /Apple|Birch|Cedar|Walnut/,
  );
}, 180_000);

test('saved as one file, it has each part once, marks, and saves a lab that works', async () => {
  const page = await openDesk(await newPage(small));
  await section(page, 'Set work');
  const desk = await saved(page, 'Save the desk as one file');
  const folder = join(root, 'dist', 'teach');
  const sizes = readdirSync(folder).map(
    (name) => statSync(join(folder, name)).size,
  );
  expect(desk.length).toBeLessThan(1.01 * sizes.reduce((a, b) => a + b));
  await openDesk(page, onDisk('desk.html', desk));
  await takeIn(page, await handIn('Ada', right()), '1 of 1 student');

  await section(page, 'Set work');
  expect(
    String(await saved(page, 'Save the desk as one file')) === String(desk),
  ).toBe(true);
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

test('saved as one file, it takes in an own exercise and the tutorial', async () => {
  const page = await openDesk(await newPage(small));
  page.setDefaultTimeout(90_000);
  await section(page, 'Set work');
  const desk = await saved(page, 'Save the desk as one file');
  await openDesk(page, onDisk('copy.html', desk));
  await section(page, 'Your exercises');
  await press(page, 'Write a new one');
  await press(page, 'Use this name');
  await press(page, 'Prove it');
  await page.getByText('It is ready').waitFor();
  await section(page, 'Set work');
  await page.getByLabel('17. A heavy T').check();
  expect(String(await saved(page, 'Save the lab as one file'))).toContain(
    '17-heavy-t',
  );

  const solution = example['solution/HeavyT.ts'];
  const once = solution.replace('super.fall();', '');
  const uploads = [
    await handIn('Ada', { 'HeavyT.ts': solution }, '17-heavy-t'),
    await handIn('Bo', { 'HeavyT.ts': once }, '17-heavy-t'),
  ];
  await takeIn(page, uploads, '2 of 2 students graded on 1 exercise');
  await page.reload();
  expect(await totals(page)).toEqual({ Ada: '1', Bo: '0' });
  expect(await namesIn(await saved(page, 'feedback.zip'))).toHaveLength(2);

  const { files } = readTutorial().steps[4];
  const tutorial = {
    about: { ...newProgress, step: 5 },
    files: projectIn(files),
  };
  const zip = await writeHandIn({
    name: 'Cy',
    savedAt: 1,
    exercises: {},
    tutorial,
  });
  await section(page, 'Take it in');
  await page.getByLabel('Hand-ins').setInputFiles(upload('cy.zip', zip));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Start a new class' })
    .click();
  await page.getByRole('link', { name: 'See how far they got' }).click();
  expect(String(await saved(page, 'tutorial.csv'))).toContain('Cy,,5');
  const homework = await saved(page, 'Save the homework as one file');
  await page.goto(onDisk('homework.html', homework));
  await page
    .getByText(/Step 10/)
    .first()
    .waitFor();
}, 240_000);

test('a bad file is named with its cause, and the rest goes on', async () => {
  const page = await openDesk(await newPage(small));
  const newer = '{"kind":"falling-classes-marking","format":9}';
  await page
    .getByLabel('Hand-ins')
    .setInputFiles(upload('class.zip', 'no zip'));
  await page
    .locator('#notices')
    .getByText(/class\.zip.*not a zip/)
    .waitFor();
  await takeIn(
    page,
    [
      await handIn('Ada', right()),
      upload('bo.zip', 'PK\x03\x04cut'),
      upload('marks.json', newer),
      upload('list.xlsx', 'PK\x03\x04\0'),
    ],
    '1 of 2 students',
  );
  await page
    .locator('#notices')
    .getByText(/marks\.json.*newer/)
    .waitFor();
  expect(await page.locator('#notices').innerText()).toContain('list.xlsx');
  expect(await page.getByRole('main').innerText()).toMatch(
    /bo\.zip: .*(damaged|not a zip)/,
  );
});

test('a folder is taken, and a name in doubt is asked and not guessed', async () => {
  const folder = join(scratch, 'Week 1');
  mkdirSync(folder);
  for (const { name, buffer } of [
    await handIn('Jon Smith', right()),
    await handIn('Ada Apple', right()),
  ]) {
    writeFileSync(join(folder, name), buffer);
  }
  const page = await openDesk(await newPage(small));
  await press(page, 'Paste names');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('Ada\tApple\nJohn\tSmith\n');
  await press(page, 'Use these names');
  await page.getByLabel('A folder').setInputFiles(folder);
  await page.getByText('2 of 3 students graded').waitFor();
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

test('Cancel keeps the rows so far, and another class is not taken for late work', async () => {
  const classOf = (names: string) =>
    Promise.all([...names].map((name) => handIn(name.repeat(5), wrong(name))));
  const page = await openDesk(await newPage(small));
  // The worker is held back, so that there is time to cancel.
  await page.evaluate(`{
    const post = Worker.prototype.postMessage;
    const gate = new Promise((open) => (window.openGate = open));
    let checks = 0;
    Worker.prototype.postMessage = async function (request) {
      if (request.method === 'check' && ++checks > 1) await gate;
      post.call(this, request);
    };
  }`);
  await page.getByLabel('Hand-ins').setInputFiles(await classOf('ABCDE'));
  await page.getByText('1 of 5 students marked').first().waitFor();
  await press(page, 'Cancel');
  await page.evaluate('openGate()');
  expect(await page.locator('.sheet tbody tr').count()).toBe(1);
  await section(page, 'Give it back');
  expect(await page.getByRole('button', { name: 'grades.csv' }).count()).toBe(
    0,
  );
  await press(page, 'Go on marking');
  expect(Object.keys(await totals(page))).toHaveLength(5);

  await section(page, 'Take it in');
  await page.getByLabel('Hand-ins').setInputFiles(await classOf('FGHIJK'));
  await page
    .getByRole('dialog')
    .getByRole('button', { name: 'Start a new class' })
    .click();
  await page.getByText('6 of 6 students graded').waitFor();
  await page.getByLabel('Class', { exact: true }).selectOption({ index: 1 });
  await page.getByText('5 of 5 students graded').waitFor();
});

test.each(['checker.js', 'game.js', 'pages.js'])(
  'a desk on disk that lacks %s says why it saves no lab',
  async (part) => {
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
  },
);
