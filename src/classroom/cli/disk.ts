import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Files } from '../checker/Course';

/** A file to write or, with no `data`, to remove. */
export interface FileChange {
  path: string;
  data?: string | Uint8Array;
  /** As Date.now(), if the file is to be older than that. */
  savedAt?: number;
}

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** The texts of a folder's files, or of those that are named. */
export function filesIn(folder: string, names = readdirSync(folder)): Files {
  const read = (name: string): string =>
    readFileSync(join(folder, name), 'utf8');
  return Object.fromEntries(names.map((name) => [name, read(name)]));
}

/** Is there a file at this path, with this text somewhere in it? */
export function fileIncludes(path: string, text: string): boolean {
  const isFile = existsSync(path) && statSync(path).isFile();
  return isFile && readFileSync(path).includes(text);
}

/** The changes that put these files, by their paths, into a folder. */
export function inFolder(
  folder: string,
  files: Record<string, string | Uint8Array>,
): FileChange[] {
  return Object.entries(files).map(([path, data]) => ({
    path: join(folder, path),
    data,
  }));
}

/**
 * Makes all of the changes, in order, or none. Each file is written beside
 * its place and then renamed, so even a killed command leaves no half file.
 */
export function changeTogether(changes: FileChange[]): void {
  // With a listener, Ctrl+C no longer ends the command at once.
  const ignore = (): void => {};
  signals.forEach((signal) => process.on(signal, ignore));
  const made: string[] = [];
  try {
    for (const { path, data, savedAt } of changes) {
      if (data === undefined) continue;
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      made.push(newFolder ?? draftOf(path));
      writeFileSync(draftOf(path), data);
      if (savedAt === undefined) continue;
      utimesSync(draftOf(path), new Date(savedAt), new Date(savedAt));
    }
    // From here on, a new folder may hold the only copy of something.
    made.splice(0, Infinity, ...changes.map(({ path }) => draftOf(path)));
    for (const { path, data } of changes) {
      if (data === undefined) rmSync(path, { force: true });
      else renameSync(draftOf(path), path);
    }
  } catch (error) {
    made.forEach((path) => rmSync(path, { recursive: true, force: true }));
    const named = changes.find(
      ({ path }) => draftOf(path) === Object(error).path,
    );
    throw Object.assign(Object(error), named && { path: named.path });
  } finally {
    signals.forEach((signal) => process.off(signal, ignore));
  }
}

/** With a dot, so that it is never taken for an answer. */
function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.draft`);
}
