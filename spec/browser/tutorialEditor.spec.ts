import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readHandIn, writeHandIn } from '../../src/classroom/coursework/handIn';
import { writeZip } from '../../src/classroom/coursework/zip';
import { readTutorial } from '../../src/classroom/build/tutorial/source';
import { scratch } from '../classroom/cli/support/cli';
import { accessibilityFaults, onDisk, useBrowser } from './support/browser';
import { changeStudent, code, earlier, goOn, load } from './support/lab';
import { TutorialPage } from './support/tutorial';

const newPage = useBrowser();
const { steps } = readTutorial();
const main = 'src/main.ts';

async function open(name: string) {
  const reader = await new TutorialPage(await newPage()).open(name);
  return { reader, page: reader.page };
}

async function zipOf(bytes: Promise<Uint8Array>) {
  return { name: 'a.zip', mimeType: '', buffer: Buffer.from(await bytes) };
}

test('a step is ticked by what it does, and the code goes on to the next', async () => {
  const { reader, page } = await open('step-2');
  expect(await reader.status()).toBe('Step 2 is not done yet');
  const unmet = page.locator('.goal-list .waiting [class=unseen] + span');
  expect(await page.innerText('.leading-goal b')).toBe(
    await unmet.first().innerText(),
  );
  await reader.makeAll();
  await reader.add('export const mine = Math.max(1 2);');
  await page.waitForSelector('.cm-lintRange-error');
  expect(await reader.status()).toBe('Step 2 is not done yet');
  await reader.press('Fix it');
  expect(await reader.status()).toBe('Step 2 is done');
  expect(await page.locator('.goal-list .passed').count()).toBe(
    steps[1].goals.length,
  );
  expect(await accessibilityFaults(page)).toEqual([]);

  await page.click('article [rel=next]');
  await page.waitForURL('**/step-3.html');
  expect((await reader.files())[main]).toContain('Math.max(1, 2)');
  await reader.open('index');
  await reader.shows('#where-you-are', 'You were at step 3');
  expect(await page.locator('.contents .done').allTextContents()).toEqual([
    'A falling square',
  ]);
  await page.getByText('Go on where you were').click();
  await page.waitForURL('**/step-3.html');
});

test('Run plays their game, explains its faults, and adds no history', async () => {
  const { reader, page } = await open('step-27');
  const entries = await page.evaluate('history.length');
  const frame = page.frameLocator('#stage iframe');
  await reader.press('Run');
  await frame.locator('#score', { hasText: '0' }).waitFor();
  await page.waitForFunction("document.activeElement.localName === 'iframe'");
  await page.keyboard.press('p');
  await frame.getByText('Paused').waitFor();

  await reader.add('\nwhile (game) {}');
  await reader.shows('[role=log]', /main.ts:\d+: this ran on/);
  await page.keyboard.press('ControlOrMeta+z');
  await reader.add("\nthrow new Error('<b>Oops');");
  await reader.shows('[role=log]', 'Error: <b>Oops');
  await reader.press('Stop');
  expect(await page.evaluate('history.length')).toBe(entries);
});

test('files are added, renamed and deleted, and their own tests run', async () => {
  const { reader, page } = await open('step-2');
  const name = async (action: string, path: string) => {
    await reader.press(action);
    await page.fill('#path', path);
    await reader.press('OK');
  };
  await name('New', '../a.ts');
  await reader.shows('#dialog-problem', 'begins with src/');
  await reader.press('Cancel');
  await name('New', 'src/MAIN.ts');
  await reader.shows('#dialog-problem', 'already');
  await reader.press('Cancel');
  await name('New', 'src/a.ts');
  await page.keyboard.insertText("test('mine', () => expect(1).toBe(2));");
  await name('Rename', 'spec/a.spec.ts');
  await reader.status();
  await reader.shows('#summary', '1 failed, 0 passed');

  await reader.press('Delete');
  expect(await reader.files()).toEqual(steps[0].files);
  await reader.press('Earlier versions');
  await reader.press('Bring back');
  expect(await reader.files()).toHaveProperty(['spec/a.spec.ts']);
});

test("starting from a step's code keeps what they had, and where it stood", async () => {
  const { reader } = await open('step-2');
  await reader.add('// Mine');
  await reader.open('step-10');
  await reader.shows('#where-you-are', 'is at step 2');
  await reader.press('Start from this step’s code');
  expect(await reader.files()).toEqual(steps[8].files);
  await reader.press('Earlier versions');
  await reader.press('Bring back');
  expect((await reader.files())[main]).toContain('// Mine');
  await reader.shows('#where-you-are', 'is at step 2');
});

test('a change that would overwrite their code asks first', async () => {
  const { reader, page } = await open('step-2');
  await page.click('.edit .place');
  await page.keyboard.insertText('class Mine {}');
  await reader.press('Make this change for me');
  await reader.press('Use the tutorial’s file');
  await page.getByText('✓ Made').waitFor();
  await reader.shows('.own-lines', 'class Mine {}');
  expect(await earlier(page)).toContain('class Mine {}');
});

test("Load takes a project or a hand-in, and never mixes two students' work", async () => {
  const { reader, page } = await open('step-4');
  const inFolder = Object.entries({
    ...steps[3].files,
    'node_modules/x/src/main.ts': '',
  }).map(([path, text]) => [`my game/${path}`, text.replaceAll('\n', '\r\n')]);
  await load(page, await zipOf(writeZip(Object.fromEntries(inFolder))));
  const { name, buffer } = await reader.handIn('Zoë Ng');
  expect(name).toBe('hand-in-Zoë-Ng.zip');
  const { tutorial } = await readHandIn(new Uint8Array(buffer));
  expect(tutorial?.files).toEqual(steps[3].files);

  await reader.add(' ');
  const theirs = { about: { version: 1 }, files: steps[1].files };
  const als = writeHandIn({
    name: 'Al',
    savedAt: 0,
    exercises: {},
    tutorial: theirs,
  });
  await load(page, { ...(await zipOf(als)), name: 'al.fallingclasses' });
  await reader.press('Keep them apart');
  await reader.shows('#student', 'Al');
  await reader.shows('.cm-content', 'findPen');
  expect(await reader.files()).toEqual(steps[1].files);
  await changeStudent(page);
  await goOn(page, 'Zoë Ng');
  await reader.shows('#student', 'Zoë Ng');
  expect((await reader.files())[main]).toBe(`${steps[3].files[main]} `);

  await load(page, await zipOf(writeZip({ 'essay.txt': '' })));
  await reader.shows('#dialog', 'no folder src');
});

test('a second tab follows the first', async () => {
  const { reader, page } = await open('step-2');
  await reader.add('// Begun\n');
  const other = await new TutorialPage(await page.context().newPage()).open(
    'step-2',
  );
  await goOn(other.page);
  await reader.add('// From the first');
  await other.page.locator('.cm-content').press('ControlOrMeta+End');
  await other.page.getByText('// From the first').waitFor();
  await other.add(' and the second');
  await reader.shows('.cm-content', 'first and the second');
  await page.reload();
  expect((await reader.files())[main]).toContain('first and the second');
});

test('with no storage, turning the page does not lose the code', async () => {
  const page = await newPage();
  await page.addInitScript(
    `for (const name of ['localStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get() { throw new Error(); } })`,
  );
  const reader = await new TutorialPage(page).open('step-2');
  await reader.add('// Mine');
  await page.click('article [rel=next]');
  await page.getByRole('heading', { name: 'Step 3:' }).waitFor();
  await reader.shows('#notices', 'refuses storage');
  expect((await reader.files())[main]).toContain('// Mine');
});

test('a step reopens at its file and its place, and is the one that is judged', async () => {
  const { reader, page } = await open('step-7');
  await reader.add('// Mine', 'src/board/Square.ts');
  await page.$eval('#reading', async (text) => {
    text.scrollTo(0, 600);
    await new Promise((done) => text.addEventListener('scroll', done));
  });
  await reader.status();
  await page.reload();
  expect(await code(page)).toContain('// Mine');
  const top = await page.evaluate<number>(
    `document.getElementById('reading').scrollTop`,
  );
  expect(top).toBeCloseTo(600, -1);

  await reader.open('step-3');
  expect(await reader.status()).toBe('Step 3 is done');
  // The listings are labelled again a moment after the verdict.
  await page.locator('article', { hasNotText: 'Not made yet' }).waitFor();
});

test('a game that calls focus() leaves the keys in the editor', async () => {
  const { reader, page } = await open('step-3');
  await reader.press('Run');
  await page.waitForFunction("document.activeElement.localName === 'iframe'");
  await reader.add(`
    document.body.tabIndex = 0;
    document.body.focus();
    window.focus();
    console.log('Asked');`);
  await reader.shows('[role=log]', 'Asked');
  await page.keyboard.type('// on');
  expect(await code(page)).toMatch(/\/\/ on$/);
});

test('a saved game plays, and cannot reach the stored work', async () => {
  const { reader, page } = await open('step-3');
  await reader.add(`
    localStorage.clear();
    try { indexedDB.deleteDatabase('falling-classes-work'); }
    catch { document.body.append('Kept out'); }`);
  await page.evaluate(`localStorage.setItem('witness', 'here')`);
  const { name, buffer } = await reader.saved(() =>
    reader.press('Save my game'),
  );
  const file = join(scratch(), name);
  writeFileSync(file, buffer);
  await page.goto(pathToFileURL(file).href);
  await page.frameLocator('iframe').getByText('Kept out').waitFor();
  await page.frameLocator('iframe').locator('canvas').waitFor();
  expect(await page.evaluate('localStorage.witness')).toBe('here');
});

test('on a phone, Next follows the editor, and Back leaves only the game', async () => {
  const page = await newPage({ viewport: { width: 390, height: 844 } });
  const reader = await new TutorialPage(page).open('step-2');
  await reader.makeAll();
  await reader.press('Run');
  await page.waitForSelector('#stage iframe');
  await page.goBack();
  await page.waitForSelector('#stage', { state: 'detached' });
  expect(page.url()).toMatch(/step-2.html$/);

  const next = page.locator('[rel=next]:visible');
  const verdict = (await page.locator('#verdict').boundingBox())!;
  expect((await next.boundingBox())!.y).toBeGreaterThan(verdict.y);
  await next.click();
  await page.waitForSelector('[data-step="3"] .place');
  const later = await new TutorialPage(await page.context().newPage()).open(
    'index',
  );
  await goOn(later.page);
  await later.shows('#where-you-are', 'You were at step 3');
});

test('Firefox from disk is kept on one page, as each has its own storage', async () => {
  const page = await newPage({ userAgent: 'Gecko/20100101 Firefox/140.0' });
  await page.goto(onDisk('tutorial/step-2.html'), { waitUntil: 'commit' });
  await page.waitForURL('**/index.html#step-2');
  await page.click('[data-step="2"] [rel=next]');
  await page.getByRole('heading', { name: 'Step 3:' }).waitFor();
  await page.goBack();
  await page.getByRole('heading', { name: 'Step 2:' }).waitFor();
  expect(page.url()).toMatch(/index.html#step-2$/);
});

test('Download says why it fails', async () => {
  // Not newPage's own, as the error is rightly sent to the console too.
  const page = await (await newPage()).context().browser()!.newPage();
  const reader = await new TutorialPage(page).open('step-2');
  await page.evaluate(
    "void (URL.createObjectURL = () => { throw new Error('No room.'); })",
  );
  await reader.press('Download');
  await reader.shows('#notices', 'No room.');
});
