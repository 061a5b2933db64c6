import type { Source, ZipEntry } from '../../coursework/zip';

/** The names that lead from the download to something, through any zips. */
export type Path = string[];

/** One thing in a folder. Nothing is read until it is asked for. */
export interface FolderEntry extends Omit<ZipEntry, 'hasOldName' | 'unpackTo'> {
  open(): Promise<Source>;
  /** Set if it could not be listed. */
  error?: unknown;
}

export type Entry = FolderEntry | ZipEntry;

export function pathOf({ path }: { path: string }): Path {
  return path
    .normalize()
    .split('/')
    .filter((name) => name !== '' && name !== '.');
}

export function blobSource(blob: Blob): Source {
  return {
    size: blob.size,
    read: async (at, length) =>
      new Uint8Array(await blob.slice(at, at + length).arrayBuffer()),
  };
}

/** Safari would unpack a .zip, so there the lab gives it another ending. */
export function isZipName(name = ''): boolean {
  return /\.(zip|fallingclasses)( \(\d+\))?$/i.test(name);
}

export function withoutZip(name: string): string {
  return name.replace(/\.(zip|fallingclasses)$/i, '');
}

export function isWithin(path: Path, top: Path): boolean {
  return top.every((name, index) => path[index] === name);
}
