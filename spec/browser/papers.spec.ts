import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readChoices } from '../../src/classroom/coursework/choices';
import { readHandIn } from '../../src/classroom/coursework/handIn';
import {
  draft,
  paper,
} from '../../src/classroom/coursework/papers/version1/generator';
import { testOf } from '../../src/classroom/coursework/papers/Paper';
import { exercise } from '../classroom/checker/support/course';
import { scratch, teacher } from '../classroom/cli/support/cli';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import { addFiles, openDesk, saved, section, totals } from './support/desk';
import {
  choose,
  code,
  giveName,
  handIn,
  laptop,
  load,
  paste,
  press,
  status,
  visit,
} from './support/lab';

const newPage = useBrowser();

async function predict(page, { task, solution }) {
  const chosen = readChoices(task.questions, solution);
  for (const [at, { key }] of task.questions.entries()) {
    await page
      .locator('#predictions select')
      .nth(at)
      .selectOption({ label: String(chosen[key]) });
  }
}

describe('practice', () => {
  test('Another like this goes on, and the list finds the work again', async () => {
    const page = await visit(await newPage(laptop), 8);
    await press(page, 'Another like this');
    await page.waitForSelector('h2:text("Practice: Find the fault")');
    expect(await status(page)).toBe('untouched');
    expect(await page.innerText('#findings')).toBe('');
    const first = page.url();
    const { solution } = draft('fault', first.split('-').pop()!);
    await paste(page, solution);
    expect(await status(page)).toBe('passed');
    expect(await page.isVisible('#tab-hints')).toBe(true);

    await press(page, 'Another like this');
    await page.waitForSelector('#verdict[data-status=untouched]');
    await choose(page, exercise(1).id);
    await page.reload();
    await page.click('#list');
    await page.click('#practice a');
    await page.waitForSelector('#verdict[data-status=passed]');
    expect([page.url(), await code(page)]).toEqual([
      first,
      ...Object.values(solution),
    ]);
    const { exercises } = await readHandIn((await handIn(page, 'Al')).buffer);
    expect(Object.keys(exercises).join()).not.toMatch(/practice/);
  });

  test('the real trace comes once every prediction is made', async () => {
    const page = await visit(await newPage(laptop), '90-practice-predict-1-3');
    expect(await status(page)).toBe('untouched');
    expect(await page.textContent('#findings')).not.toMatch(/really happens/);
    await predict(page, draft('predict', '3'));
    expect(await status(page)).toBe('passed');
    expect(await page.textContent('#findings')).toMatch(
      /really happens.* returns \d+/s,
    );
    expect(await accessibilityFaults(page)).toEqual([]);
  });
});

describe('a test', () => {
  let address, seed;
  beforeAll(async () => {
    ({ seed } = await testOf('maple'));
    const file = join(scratch(), 'test.html');
    expect(
      teacher('lab', file, '--single-file', '--test', 'Maple').status,
    ).toBe(0);
    address = pathToFileURL(file).href;
  });
  async function start(page, name) {
    page.setDefaultTimeout(60_000);
    await page.goto(address);
    await page.getByLabel('Your full name').fill(name);
    await press(page, 'Start the test');
    await page.waitForSelector(`#student:has-text("${name}")`);
    return page;
  }
  async function correct(page, name) {
    await page.click('#student');
    await press(page, 'Correct my name');
    await giveName(page, name);
    await page.waitForSelector(`#student:has-text("${name}")`);
  }

  test('shows typos and no verdicts, and its hand-in is marked', async () => {
    const mine = paper(seed, 'Ada Lovelace');
    const page = await start(await newPage(laptop), 'Ada Lovelace');
    await predict(page, mine['01-test-predict']);
    await choose(page, '03-test-fault');
    const [[path, right]] = Object.entries(mine['03-test-fault'].solution);
    await paste(page, { [path]: right.replace('const', 'Const') });
    await press(page, 'Fix it');
    await page.waitForSelector('#status:text("No type errors")');
    expect(await status(page)).toBe('withheld');
    expect(await page.innerText('body')).not.toMatch(
      /Hints|Solution|Another like|pass/i,
    );
    expect(await accessibilityFaults(page)).toEqual([]);

    const { name, buffer } = await handIn(page);
    expect(await page.innerText('#dialog')).not.toMatch(/pass|marks/i);
    const folder = scratch();
    writeFileSync(join(folder, name), buffer);
    const out = join(scratch(), 'out');
    expect(
      teacher('grade', folder, '--test', 'maple', '--out', out).status,
    ).toBe(0);
    expect(readFileSync(join(out, 'grades.csv'), 'utf8')).toMatch(
      /Ada Lovelace.*,1,0,1,0,0,0,2,/,
    );
  });

  test('a corrected name keeps the work and the paper, on another computer too', async () => {
    const page = await start(await newPage(laptop), 'Jhon Smith');
    const { solution } = paper(seed, 'Jhon Smith')['02-test-move'];
    await choose(page, '02-test-move');
    await paste(page, solution);
    await correct(page, 'John Smith');
    await page.reload();
    expect(await code(page)).toBe(Object.values(solution)[0]);
    const file = await handIn(page);

    const other = await start(await newPage(laptop), 'John Smith');
    await load(other, file);
    await press(other, 'Load the ticked exercises');
    expect(await readHandIn((await handIn(other)).buffer)).toMatchObject({
      name: 'John Smith',
      paper: { version: 1, seed, name: 'Jhon Smith' },
      exercises: { '02-test-move': { files: solution } },
    });

    const next = await start(await page.context().newPage(), 'Mary Johnson');
    expect(await next.textContent('#list')).toBe('0 of 6 begun');
  });

  test('Hand in says which questions are incomplete or do not compile', async () => {
    const mine = paper(seed, 'Al Kim');
    const page = await start(await newPage(laptop), 'Al Kim');
    await page
      .locator('#predictions select')
      .first()
      .selectOption({ index: 1 });
    await choose(page, '02-test-move');
    await paste(page, mine['02-test-move'].solution);
    await page.keyboard.insertText('const wrong: number = "text";');
    await choose(page, '03-test-fault');
    await paste(page, mine['03-test-fault'].solution);
    await page.click('#hand-in');
    await page.waitForSelector('.result:text("Does not compile")');
    await page.waitForSelector('.result:text("Answered")');
    expect(await page.locator('.result').allTextContents()).toEqual([
      expect.stringMatching(/^Incomplete: 1 of \d+ chosen$/),
      'Does not compile',
      'Answered',
      ...Array(3).fill('Not started'),
    ]);
  });

  test('a name that is corrected before any work gets its own paper', async () => {
    const page = await start(await newPage(laptop), 'Jhon Smith');
    await correct(page, 'John Smith');
    const saved = await readHandIn((await handIn(page)).buffer);
    expect(saved.paper).toMatchObject({ name: 'John Smith' });
  });
});

test('the desk prints a paper and a key for each name', async () => {
  const page = await newPage(laptop);
  await page.addInitScript(() => (window.print = () => {}));
  await page.goto(`${onDisk('teach/index.html')}#set`);
  await press(page, 'A test');
  await press(page, 'Print papers');
  await page.getByText('A test needs a word').waitFor();
  await page.getByLabel('Test word').first().fill('maple');
  await page
    .getByLabel('Names, for printing')
    .fill('Ada <b>L</b>\n\nLi Chen\n');
  const { seed } = await testOf('maple');
  const { explanation, starter } = paper(seed, 'Li Chen')['03-test-fault'];
  const printed = async (label) => {
    await page.evaluate(`dispatchEvent(new Event('afterprint'))`);
    await press(page, label);
    await page.waitForSelector('#printout', { state: 'attached' });
    return page.locator('#printout article').allTextContents();
  };
  const papers = await printed('Print papers');
  expect(papers).toEqual([
    expect.stringContaining('Ada <b>L</b>'),
    expect.stringContaining(
      Object.values(starter)[0].split('export')[1].trim(),
    ),
  ]);
  const lesson = explanation.split('`')[2].trim();
  expect(papers[1]).not.toContain(lesson);
  expect((await printed('Print keys'))[1]).toContain(lesson);
});

test('the desk sets a test, marks it, and flags a borrowed paper', async () => {
  const page = await openDesk(await newPage(laptop));
  page.setDefaultTimeout(60_000);
  await section(page, 'Set work');
  await press(page, 'A test');
  await page.getByLabel('Test word').first().fill('maple');
  const file = join(scratch(), 'test.html');
  writeFileSync(file, await saved(page, 'Save the test as one file'));

  const student = await newPage(laptop);
  student.setDefaultTimeout(60_000);
  await student.goto(pathToFileURL(file).href);
  await student.getByLabel('Your full name').fill('Li Chen');
  expect(await student.innerText('body')).not.toMatch(/maple/i);
  await press(student, 'Start the test');
  const { seed } = await testOf('maple');
  await predict(student, paper(seed, 'Li Chen')['01-test-predict']);
  await student.click('#student');
  await press(student, 'Correct my name');
  await giveName(student, 'Bo Berg');
  const handIns = [await handIn(student)];

  await section(page, 'Classes');
  await addFiles(page, handIns);
  await page.getByLabel('The test’s word').fill('oak');
  await press(page, 'Mark them');
  await page.getByText('That is not the word').waitFor();
  await page.getByLabel('The test’s word').fill('Maple');
  await press(page, 'Mark them');
  await page.getByText('made for another name: "Li Chen"').first().waitFor();
  expect(await totals(page)).toEqual({ 'Bo Berg': '1' });
});
