import { strToU8, zipSync } from 'fflate';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { writeHandIn } from '../../../../src/course/handIn';
import { readDownload } from '../../../../src/course/grading/submissions';
import { course, exercise, kit } from '../../../checker/support/course';

export const kite = exercise(5);
export const kitePath = `exercises/${kite.id}/Kite.ts`;
export const monday = Date.UTC(2026, 2, 2, 12);
export const hour = 3_600_000;

const scratch = mkdtempSync(join(tmpdir(), 'grading é '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Texts, bytes, or `[either, fflate's options]`, by path. */
type Contents = Record<string, unknown>;

export function zip(contents: Contents, options = {}) {
  const bytes = (data) => (typeof data === 'string' ? strToU8(data) : data);
  const entries = Object.entries(contents).map(([path, data]) => [
    path,
    Array.isArray(data) ? [bytes(data[0]), data[1]] : bytes(data),
  ]);
  return Buffer.from(
    zipSync(Object.fromEntries(entries), { mtime: monday, ...options }),
  );
}

/** A path that ends in a slash makes an empty folder. */
export function folder(contents: Contents = {}) {
  const top = join(mkdtempSync(join(scratch, 'case-')), 'download');
  mkdirSync(top);
  for (const [path, data] of Object.entries(contents)) {
    mkdirSync(dirname(join(top, `${path}x`)), { recursive: true });
    if (!path.endsWith('/')) writeFileSync(join(top, path), data as string);
  }
  return top;
}

export function file(bytes, name = 'download.zip') {
  return join(folder({ [name]: bytes }), name);
}

/** `answers` are files by exercise id, or just the text of Kite.ts. */
export function handIn(name, answers: unknown = name, savedAt = monday) {
  const all =
    typeof answers === 'string'
      ? { [kite.id]: { 'Kite.ts': answers } }
      : answers!;
  const exercises = Object.fromEntries(
    Object.entries(all).map(([id, files]) => [
      id,
      { files, changedAt: savedAt },
    ]),
  );
  return Buffer.from(writeHandIn({ name, savedAt, exercises }));
}

/** The submissions, each with the text of its Kite.ts as `kite`. */
export async function read(path) {
  const found = await readDownload(path, { course, exercises: [kite] });
  const students = found.submissions.map((each) => ({
    ...each,
    kite: each.answers?.get(kite.id)?.['Kite.ts'],
    said: [...each.notes, ...each.doubts].join(' '),
  }));
  const kites = students.map(({ name, kite }) => [name, kite]);
  return { ...found, students, kites };
}

export function grade(...args: string[]) {
  return spawnSync(
    process.execPath,
    [join(kit, 'falling-classes.js'), 'grade', ...args],
    { encoding: 'utf8' },
  );
}
