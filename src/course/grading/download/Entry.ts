import type { Source } from './Source';

/** The names that lead from the download to something, through any zips. */
export type Path = string[];

/** One thing in a folder or a zip. Nothing is read until it is asked for. */
export interface Entry {
  /** From the folder or zip that was listed. */
  path: Path;
  kind: 'file' | 'folder' | 'link';
  /** The bytes that reading it takes. */
  size: number;
  /** When it was last changed, in milliseconds since 1970. */
  time: number;
  isPacked: boolean;
  /** Its name is not UTF-8, so letters outside ASCII may be wrong. */
  hasOldName?: boolean;
  read(): Buffer;
  open(): Promise<Source>;
}

/** What systems and tools leave behind, a workspace's dot-folder included. */
export function isClutter(name: string): boolean {
  return /^(\.(?!\.$).*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$/is.test(
    name,
  );
}

export function isZipName(name = ''): boolean {
  return /\.zip( \(\d+\))?$/i.test(name);
}

export function isWithin(path: Path, top: Path): boolean {
  return top.every((name, index) => path[index] === name);
}
