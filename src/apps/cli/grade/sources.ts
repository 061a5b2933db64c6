// Gives the course a download from the disk.
import { randomUUID } from 'node:crypto';
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { open, readFile, unlink } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join, relative, sep } from 'node:path';
import { isClutter } from '../../../course/grading/download/Entry';
import type { FolderEntry } from '../../../course/grading/download/Entry';
import { refuseOver } from '../../../course/grading/download/limits';
import { senderOf } from '../../../course/grading/download/platformNames';
import { readDownload } from '../../../course/grading/download/readDownload';
import type { Download } from '../../../course/grading/download/readDownload';
import { reasonFor } from '../../../course/grading/download/Survey';
import type { Reading } from '../../../course/grading/download/Survey';
import { InputError } from '../../../course/InputError';
import type { Source, ZipEntry } from '../../../course/zip';
import { resultsIn } from './ResultsFolder';

/** `out` is the real path of the folder for the results, if it exists. */
export async function downloadAt(
  path: string,
  out: string | undefined,
  reading: Reading,
): Promise<Download> {
  let contents: Source | FolderEntry[];
  try {
    path = realpathSync(path);
    contents = statSync(path).isDirectory()
      ? entriesOf(path, path, out)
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

/** Lists a folder at every depth, apart from clutter. Follows no link. */
function entriesOf(folder: string, top: string, out?: string): FolderEntry[] {
  const names = readdirSync(folder).filter((name) => !isClutter(name));
  return names.sort().flatMap((name) => {
    const file = join(folder, name);
    const entry: FolderEntry = {
      path: relative(top, file).replaceAll(sep, '/'),
      kind: 'file',
      size: 0,
      time: 0,
      read: () => readFile(file),
      open: async () => fileSource(await open(file)),
    };
    try {
      refuseOver('folderDepth', entry.path.split('/').length);
      const stats = lstatSync(file);
      if (stats.isDirectory()) {
        const inside = entriesOf(file, top, out);
        return withoutResults({ ...entry, kind: 'folder' }, inside, file, out);
      }
      const kind = stats.isFile() ? 'file' : 'link';
      return { ...entry, kind, size: stats.size, time: stats.mtimeMs };
    } catch (error) {
      return { ...entry, error };
    }
  });
}

/** Results in the download are no student's, but work beside them is. */
function withoutResults(
  folder: FolderEntry,
  inside: FolderEntry[],
  file: string,
  out = '',
): FolderEntry[] {
  const results = resultsIn(file).map((name) => `${folder.path}/${name}`);
  const isForResults = results.length > 0 || (out + sep).startsWith(file + sep);
  if (!isForResults) return [folder, ...inside];
  const rest = inside.filter(({ path }) => !results.includes(path.normalize()));
  const mayBeWork = ({ kind, path }: FolderEntry): boolean =>
    path.split('/').some(senderOf) ||
    (kind !== 'folder' && !/\.(txt|csv|json)$/i.test(path));
  return rest.some(mayBeWork) ? [folder, ...rest] : [];
}

async function fileSource(file: FileHandle): Promise<Source> {
  const { size } = await file.stat();
  return {
    size,
    async read(position, length) {
      const bytes = new Uint8Array(
        Math.max(0, Math.min(length, size - position)),
      );
      const { bytesRead } = await file.read(bytes, 0, bytes.length, position);
      return bytes.subarray(0, bytesRead);
    },
    close: () => file.close(),
  };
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
