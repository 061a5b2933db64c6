import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { downloadAt } from '../../../../src/classroom/cli/grade/sources';
import { readDownload } from '../../../../src/classroom/grading/download/readDownload';
import { readRoster } from '../../../../src/classroom/grading/roster/readRoster';
import { classOf } from '../../../../src/classroom/grading/students';
import { handInFiles } from '../../../../src/classroom/coursework/handIn';
import {
  memorySource,
  readZip,
} from '../../../../src/classroom/coursework/zip';
import { course, exercise, kit } from '../../checker/support/course';
import { readStoredDownloads } from '../../../../src/classroom/grading/download/storedDownloads';

export const kite = exercise(5);
export const kitePath = `exercises/${kite.id}/Kite.ts`;
export const monday = Date.UTC(2026, 2, 2, 12);
export const hour = 3_600_000;

const scratch = mkdtempSync(join(tmpdir(), 'grading é '));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Texts, bytes, promises of bytes, or `[one of those, zip.js's options]`. */
type Contents = Record<string, unknown>;

export async function zip(contents: Contents, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    dataDescriptor: false,
    lastModDate: new Date(monday),
    level: 0,
    ...options,
  });
  for (const [path, value] of Object.entries(contents)) {
    const [data, own] = Array.isArray(value) ? value : [value];
    const bytes = new Uint8Array(Buffer.from(await data));
    const reader = path.endsWith('/') ? undefined : new Uint8ArrayReader(bytes);
    await writer.add(path, reader, own);
  }
  return Buffer.from(await writer.close());
}

/** A table of contents that lists one entry many times. Writing each is slow. */
export async function repeated(path, times) {
  const one = await zip({ [path]: '' });
  const [start, end] = [one.lastIndexOf('PK\x01\x02'), one.length - 22];
  const tail = Buffer.from(one.subarray(end));
  [8, 10].forEach((at) => tail.writeUInt16LE(times % 2 ** 16, at));
  tail.writeUInt32LE(times * (end - start), 12);
  const table = Buffer.alloc(times * (end - start), one.subarray(start, end));
  return Buffer.concat([one.subarray(0, start), table, tail]);
}

/** The texts in a zip, and in the zips in it, by path. */
export async function unzip(bytes) {
  const texts = {};
  for (const { path, read } of await readZip(new Uint8Array(bytes))) {
    const data = await read();
    texts[path] = path.endsWith('.zip')
      ? await unzip(data)
      : `${Buffer.from(data)}`;
  }
  return texts;
}

/** A path that ends in a slash makes an empty folder. */
export async function folder(contents: Contents = {}) {
  const top = join(mkdtempSync(join(scratch, 'case-')), 'download');
  mkdirSync(top);
  for (const [path, data] of Object.entries(contents)) {
    mkdirSync(dirname(join(top, `${path}x`)), { recursive: true });
    if (path.endsWith('/')) continue;
    writeFileSync(join(top, path), (await data) as string);
  }
  return top;
}

export async function file(bytes, name = 'download.zip') {
  return join(await folder({ [name]: bytes }), name);
}

/** `answers` are files by exercise id, or just the text of Kite.ts. */
export function handIn(
  name,
  answers: unknown = name,
  savedAt = monday,
  more = {},
) {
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
  return zip(handInFiles({ name, savedAt, exercises, ...more }));
}

export function workspace(text, time = monday) {
  return zip({ [kitePath]: text }, { lastModDate: new Date(time) });
}

/** Reads a path, the bytes of a zip, or what to put in one. */
export async function download(given) {
  const it = await given;
  if (typeof it === 'string') return downloadAt(it, undefined, { course });
  const bytes = Buffer.isBuffer(it) ? it : await zip(it);
  const source = memorySource(new Uint8Array(bytes));
  return readDownload(source, 'download.zip', { course });
}

/** The class of one download or several. `kite` is the text of Kite.ts. */
export async function read(
  given,
  rosterText?: string,
  decisions?,
  assignment?,
) {
  const downloads = await Promise.all([given].flat().map(download));
  const roster = rosterText ? readRoster(rosterText, 'class.csv') : undefined;
  // The desk stores them between reading and naming.
  const stored = readStoredDownloads(JSON.parse(JSON.stringify(downloads)));
  const found = classOf(stored, course, { roster, decisions, assignment });
  const students = found.students.map((each) => ({
    ...each,
    kite: each.answers?.[kite.id]?.['Kite.ts'],
    said: [...each.notes, ...each.doubts].join(' '),
  }));
  const kites = students.map(({ name, kite }) => [name, kite]);
  return { ...found, students, kites, roster: roster! };
}

export function grade(...args: string[]) {
  return spawnSync(
    process.execPath,
    [join(kit, 'falling-classes.js'), 'grade', ...args],
    { encoding: 'utf8' },
  );
}
