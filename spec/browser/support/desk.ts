import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Files } from '../../../src/classroom/checker/Course';
import { withWhyAnswer } from '../../../src/classroom/checker/why';
import { exerciseAssignment } from '../../../src/classroom/coursework/Assignment';
import type { Assignment } from '../../../src/classroom/coursework/Assignment';
import { writeHandIn } from '../../../src/classroom/coursework/handIn';
import { exercise } from '../../classroom/checker/support/course';
import { onDisk } from './browser';

export const kite = exercise(5);
export const small = { viewport: { width: 1366, height: 650 } };

export const right = (why = '') => withWhyAnswer(kite.solution, why);
export const wrong = (why = '') => withWhyAnswer(kite.wrong[0].files, why);

export function upload(name: string, data: string | Uint8Array) {
  return {
    name,
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(data),
  };
}

let clock = Date.UTC(2026, 2, 2);

export const kiteLab = exerciseAssignment('Kite lab', [kite]);

/** Each is saved later than the one before. With null it names no assignment. */
export async function handIn(
  name: string,
  files: Files,
  id = kite.id,
  assignment: Assignment | null = kiteLab,
) {
  const savedAt = (clock += 60_000);
  const exercises = { [id]: { files, changedAt: savedAt } };
  const authorId = Buffer.from(name)
    .toString('hex')
    .padEnd(16, '0')
    .slice(0, 16);
  return upload(
    `hand-in-${savedAt}.zip`,
    await writeHandIn({
      name,
      savedAt,
      exercises,
      authorId,
      assignment: assignment ?? undefined,
    }),
  );
}

export async function openDesk(
  page: Page,
  address = onDisk('teach/index.html'),
) {
  await page.goto(address);
  await page.locator('header').waitFor();
  return page;
}

/** Gives files to the open class or assignment, and agrees to the preview. */
export async function addFiles(page: Page, files) {
  await page.setInputFiles('#add-files', files);
  await press(page, /^Add$/);
}

export async function takeIn(page: Page, files, headline: string | RegExp) {
  await addFiles(page, files);
  await page.locator('.onwards .lead', { hasText: headline }).waitFor();
}

/** Goes to one of the desk's places, or to a tab of the open assignment. */
export async function section(page: Page, name: string) {
  await page.locator('nav').getByRole('link', { name }).click();
  await page.locator('nav [aria-current]', { hasText: name }).waitFor();
}

const passphrase = 'correct horse';

export async function choosePassphrase(page: Page) {
  await press(page, 'Choose a passphrase');
  await page.getByLabel('New passphrase').fill(passphrase);
  await page.getByLabel('The same again').fill(passphrase);
  await press(page, 'Keep my work');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

export async function unlock(page: Page) {
  await page.getByLabel('Passphrase').fill(passphrase);
  await press(page, 'Unlock');
  await page.getByLabel('Passphrase').waitFor({ state: 'detached' });
}

/** Waits until the page would close without asking. */
export function allStored(page: Page) {
  return page.waitForFunction(
    `dispatchEvent(new Event('beforeunload', { cancelable: true }))`,
  );
}

export function press(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name }).click();
}

/** Presses a button, and gives the file that it saves. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(page, button),
  ]);
  return readFileSync(await download.path());
}

/** The totals in grades.csv, by name. */
export async function totals(page: Page) {
  await section(page, 'Give it back');
  const rows: Record<string, string>[] = parse(
    await saved(page, 'grades.csv'),
    { columns: true, bom: true },
  );
  return Object.fromEntries(rows.map(({ name, total }) => [name, total]));
}

/** All that another page from disk could read of the desk's database. */
export function storedText(page: Page): Promise<string> {
  return page.evaluate(`new Promise((done) => {
    indexedDB.open('falling-classes-desk').onsuccess = ({ target }) => {
      const store = target.result.transaction('desk').objectStore('desk');
      store.getAll().onsuccess = (event) => done(event.target.result.map((each) =>
        each instanceof Uint8Array ? new TextDecoder().decode(each) : JSON.stringify(each),
      ).join());
    };
  })`);
}
