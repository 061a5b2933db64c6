import { zipEntries } from '../../coursework/zip';
import { isClutter } from '../../checker/clutter';
import { blobSource, isZipName, pathOf } from './Entry';
import type { FolderEntry } from './Entry';
import { senderOf } from './platformNames';
import { readDownload } from './readDownload';
import type { Download } from './readDownload';
import type { Reading } from './DownloadScan';

/** A file that was dropped on a page, or chosen there. */
export interface PickedFile {
  /** From the folder that was picked, whose name comes first. */
  path: string;
  file: File;
}

/**
 * Each class's zip is a download, and all the other files make one more.
 * Throws an InputError only if one file was picked, and cannot be read.
 */
export async function readPicked(
  picked: PickedFile[],
  reading: Reading,
): Promise<Download[]> {
  const downloads: Download[] = [];
  const rest: PickedFile[] = [];
  for (const each of picked) {
    const { path, file } = each;
    const isZip = isZipName(path) && !path.includes('/');
    if (isZip && (picked.length === 1 || (await holdsClass(each)))) {
      downloads.push(await readDownload(blobSource(file), path, reading));
    } else rest.push(each);
  }
  if (rest.length === 0) return downloads;

  const [top] = rest[0].path.split('/');
  const isFolder = rest.every(({ path }) => path.startsWith(`${top}/`));
  const entries = rest
    .map(({ path, file }) =>
      entryOf(path.slice(isFolder ? top.length : 0), file),
    )
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const name = isFolder ? top : 'Hand-ins';
  return [...downloads, await readDownload(entries, name, reading)];
}

/** A student's own zip must keep to the limits, and a class's need not. */
async function holdsClass({ path, file }: PickedFile): Promise<boolean> {
  if (senderOf(path)) return false;
  const places = new Set<string>();
  try {
    for await (const entry of zipEntries(blobSource(file))) {
      const names = pathOf(entry);
      if (names.some(isClutter)) continue;
      const at = names.findIndex(
        (name, at) =>
          senderOf(name, names[at + 1]) ||
          isZipName(name) ||
          name === 'exercises',
      );
      if (at >= 0) places.add(names.slice(0, at + 1).join('/'));
    }
  } catch {
    // Among the other files it gets a row, which says what is wrong with it.
    return false;
  }
  return places.size > 3;
}

function entryOf(path: string, file: File): FolderEntry {
  return {
    path,
    kind: 'file',
    size: file.size,
    time: file.lastModified,
    read: async () => new Uint8Array(await file.arrayBuffer()),
    open: async () => blobSource(file),
  };
}
