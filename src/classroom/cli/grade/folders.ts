// Lists a folder as if it were a zip. It skips clutter, and follows no link.
import { existsSync, lstatSync, readdirSync } from 'node:fs';
import { open, readFile } from 'node:fs/promises';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { isClutter } from '../../checker/clutter';
import type { FolderEntry } from '../../grading/download/Entry';
import { refuseOver } from '../../grading/download/limits';
import { dotFolder, settingsPath } from '../../coursework/workspaceSettings';
import type { LazyFile, Source } from '../../coursework/zip';
import { isFolder } from '../workspace/files';

/** The files at every depth. Each path begins with `prefix`. */
export function filesUnder(folder: string, prefix = ''): LazyFile[] {
  return entriesUnder(folder, prefix).filter(({ kind }) => kind === 'file');
}

export function entriesUnder(folder: string, prefix = ''): FolderEntry[] {
  const names = readdirSync(folder).filter((name) => !isClutter(name));
  // It says which assignment a workspace is for.
  const hasSettings =
    isFolder(join(folder, dotFolder)) && existsSync(join(folder, settingsPath));
  if (hasSettings) names.push(settingsPath);
  return names
    .sort()
    .flatMap((name) => entriesAt(join(folder, name), prefix + name));
}

/** A file, or a folder and all that is in it. `path` is what it goes by. */
export function entriesAt(file: string, path: string): FolderEntry[] {
  const entry: FolderEntry = {
    path,
    kind: 'file',
    size: 0,
    time: 0,
    read: () => readFile(file),
    open: async () => fileSource(await open(file)),
  };
  try {
    refuseOver('folderDepth', path.split('/').length);
    const stats = lstatSync(file);
    if (stats.isDirectory()) {
      return [{ ...entry, kind: 'folder' }, ...entriesUnder(file, `${path}/`)];
    }
    const kind = stats.isFile() ? 'file' : 'link';
    return [{ ...entry, kind, size: stats.size, time: stats.mtimeMs }];
  } catch (error) {
    return [{ ...entry, error }];
  }
}

export async function fileSource(file: FileHandle): Promise<Source> {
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
