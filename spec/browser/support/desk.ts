import { parse } from 'csv-parse/sync';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { Files } from '../../../src/classroom/checker/Course';
import { withWhyAnswer } from '../../../src/classroom/checker/why';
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

/** Each is saved later than the one before. */
export async function handIn(name: string, files: Files, id = kite.id) {
  const savedAt = (clock += 60_000);
  const exercises = { [id]: { files, changedAt: savedAt } };
  return upload(
    `hand-in-${savedAt}.zip`,
    await writeHandIn({ name, savedAt, exercises }),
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

export async function takeIn(page: Page, files, headline: string | RegExp) {
  await section(page, 'Take it in');
  await page.getByLabel('Hand-ins').setInputFiles(files);
  await page.locator('.onwards .lead', { hasText: headline }).waitFor();
}

export async function section(page: Page, name: string) {
  await page.locator('#sections').getByRole('link', { name }).click();
  await page.locator('#sections [aria-current]', { hasText: name }).waitFor();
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

/** Every key in the desk's database. Reading them waits for earlier writes. */
export function storedKeys(page: Page): Promise<string[]> {
  return page.evaluate(`new Promise((done) => {
    indexedDB.open('falling-classes-desk').onsuccess = ({ target }) => {
      const store = target.result.transaction('desk').objectStore('desk');
      store.getAllKeys().onsuccess = (event) => done(event.target.result);
    };
  })`);
}
