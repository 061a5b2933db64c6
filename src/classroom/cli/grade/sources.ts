// Gives the course a download from the disk.
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { open, unlink } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, sep } from 'node:path';
import type { FolderEntry } from '../../grading/download/Entry';
import { hasSender } from '../../grading/download/platformNames';
import { readDownload } from '../../grading/download/readDownload';
import type { Download } from '../../grading/download/readDownload';
import { reasonFor } from '../../grading/download/DownloadScan';
import type { Reading } from '../../grading/download/DownloadScan';
import { InputError } from '../../coursework/InputError';
import type { Source, ZipEntry } from '../../coursework/zip';
import { entriesAt, entriesUnder, fileSource } from './folders';
import { resultsIn } from './ResultsFolder';

/** `out` is the folder for the results. */
export async function downloadsAt(
  paths: string[],
  out: string,
  reading: Reading,
): Promise<Download[]> {
  const realOut = existsSync(out) ? realpathSync(out) : undefined;
  const downloads: Download[] = [];
  for (const path of paths) {
    try {
      downloads.push(await downloadAt(path, realOut, reading));
    } catch (error) {
      const isFile = existsSync(path) && statSync(path).isFile();
      if (paths.length === 1 || !isFile) throw error;
      // One bad file among several is reported as it would be in a folder.
      const name = basename(path);
      const entries = entriesAt(realpathSync(path), name);
      downloads.push(await readDownload(entries, name, reading));
    }
  }
  if (downloads.some(({ submissions }) => submissions.length)) return downloads;
  const advice =
    `${paths.join(', ')} has no submission. A submission is a folder or zip ` +
    'that holds exercises/NN-name/.';
  const unplaced = downloads.flatMap((each) => each.unplaced);
  throw new InputError([advice, ...unplaced].join('\n'));
}

export async function downloadAt(
  path: string,
  out: string | undefined,
  reading: Reading,
): Promise<Download> {
  let contents: Source | FolderEntry[];
  try {
    path = realpathSync(path);
    contents = statSync(path).isDirectory()
      ? withoutResults(path, out)
      : await fileSource(await open(path));
  } catch (error) {
    throw new InputError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
  if (path === out)
    throw new InputError('--out must not be the download itself.');
  try {
    return await readDownload(contents, basename(path), {
      ...reading,
      setAside,
    });
  } finally {
    if ('close' in contents) await contents.close?.();
  }
}

/** Results in the download are no student's, but work beside them is. */
function withoutResults(top: string, out = ''): FolderEntry[] {
  let entries = entriesUnder(top);
  const folders = entries.filter(({ kind }) => kind === 'folder');
  for (const { path: folder } of folders.reverse()) {
    const place = join(top, folder);
    const results = resultsIn(place).map((name) => `${folder}/${name}`);
    if (results.length === 0 && !(out + sep).startsWith(place + sep)) continue;
    const isInside = ({ path }: FolderEntry): boolean =>
      `${path}/`.startsWith(`${folder}/`);
    entries = entries.filter(({ path }) => !results.includes(path.normalize()));
    if (entries.filter(isInside).some(mayBeWork)) continue;
    entries = entries.filter((entry) => !isInside(entry));
  }
  return entries;
}

function mayBeWork({ kind, path }: FolderEntry): boolean {
  if (hasSender(path.split('/'))) return true;
  return kind !== 'folder' && !/\.(txt|csv|json)$/i.test(path);
}

/** Keeps what is too big for memory in a file that is gone once closed. */
async function setAside(zip: ZipEntry): Promise<Source> {
  const path = join(tmpdir(), `falling-classes-${randomUUID()}`);
  let file: FileHandle | undefined;
  try {
    file = await open(path, 'wx+', 0o600);
    await unlink(path);
    await zip.unpackTo(
      new WritableStream({ write: (part) => file?.writeFile(part) }),
    );
    return await fileSource(file);
  } catch (error) {
    await file?.close();
    if (error instanceof InputError) throw error;
    // With no system call to its name, a full disk is not put down to a
    // student, and stops the run.
    const { message, code } = Object(error);
    throw Object.assign(new Error(message), { code, path: tmpdir() });
  }
}
