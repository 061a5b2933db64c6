import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Files } from '../../../src/classroom/checker/Course';
import { onDisk } from './browser';

export const laptop = { viewport: { width: 1366, height: 768 } };

/** Opens an exercise of the built lab, from disk, with no wait for a verdict. */
export async function visit(page: Page, name: number | string = 5) {
  page.setDefaultTimeout(60_000);
  await page.goto(`${onDisk('lab/index.html')}#${name}`);
  await page.waitForSelector('main');
  return page;
}

/** Answers the question that a new visit asks. */
export async function goOn(page: Page, name?: string) {
  await press(page, name ? `Go on as ${name}` : 'Go on with no name');
  await page.waitForSelector('#student');
  return page;
}

export async function giveName(page: Page, name: string) {
  await page.getByLabel('Your full name').fill(name);
  await page.keyboard.press('Enter');
}

export async function changeStudent(page: Page) {
  await page.click('#student');
  await press(page, 'Change student');
}

/** Another student sits down, for the first time. */
export async function newStudent(page: Page, name: string) {
  await changeStudent(page);
  await giveName(page, name);
  await page.waitForSelector(`#student:has-text("${name}")`);
}

/** Gives files to Load. `input` is `#folder` for a folder. */
export async function load(page: Page, files, input = '#picker') {
  await page.click('#load');
  await page.setInputFiles(input, files);
  await page.waitForSelector(input, { state: 'detached' });
}

/** The texts of the earlier versions, the latest first. */
export async function earlier(page: Page) {
  await page.click('#versions');
  for (const version of await page.locator('.version').all()) {
    await version.locator('summary').click();
    await version.locator('pre').first().waitFor();
  }
  const texts = await page.locator('.version pre').allTextContents();
  await page.keyboard.press('Escape');
  return texts;
}

/** A few files have tabs, and many have a list. */
export async function chooseFile(page: Page, path: string) {
  await page.waitForSelector('#files');
  if (await page.isVisible('select#files')) {
    await page.selectOption('#files', path);
  } else {
    await page.click(`#files [data-path="${path}"]`);
  }
}

export async function choose(page: Page, id: string) {
  const link = page.locator(`#steps [href="#${id}"]`);
  await page.waitForSelector('#steps');
  if ((await link.count()) === 0) await page.click('#steps .half a');
  await link.click();
  await page.waitForSelector(`#steps [href="#${id}"][aria-current]`);
}

/** Puts each text into its file's editor, as pasting does. */
export async function paste(page: Page, files: Files) {
  await page.waitForSelector('#writing');
  if (await page.isVisible('#predictions')) await page.click('#as-code');
  for (const [path, text] of Object.entries(files)) {
    await chooseFile(page, path);
    await page.focus('.cm-content');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.insertText(text);
  }
}

/** Waits for the verdict on the present text, and returns its status. */
export function status(page: Page) {
  return page.getAttribute('#verdict[data-busy=false]', 'data-status');
}

/**
 * The editor's whole text. Its lines are drawn late and only near the screen,
 * so this finds the view as EditorView.findFromDOM does, and asks that.
 */
export function code(page: Page) {
  return page
    .locator('.cm-content')
    .evaluate((content) => String(content['cmTile'].root.view.state.doc));
}

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click();
}

/** Saves a hand-in, under the stored name if none is given. Its dialog stays open. */
export async function handIn(page: Page, student?: string) {
  await page.click('#hand-in');
  if (student) await page.getByLabel('Your full name').fill(student);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.keyboard.press('Enter'),
  ]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'application/zip',
    buffer: readFileSync(await download.path()),
  };
}

/** Nobody clicks the game: it has to take the keys by itself. */
export async function gameHasKeys(page: Page) {
  const game = page.frameLocator('iframe');
  await game.locator('#inspector').getByLabel('Step mode').waitFor();
  await game.locator('#well:focus').waitFor();
}
