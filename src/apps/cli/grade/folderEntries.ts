import { lstatSync, openSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isClutter } from '../../../course/grading/download/Entry';
import type { Entry, Path } from '../../../course/grading/download/Entry';
import { refuseOver } from '../../../course/grading/download/limits';
import { fileSource } from '../../../course/grading/download/Source';

/** Lists a folder at every depth, apart from clutter. Follows no link. */
export function* folderEntries(
  folder: string,
  except: string,
  onError: (path: Path, error: unknown) => void,
  top: Path = [],
): Generator<Entry> {
  for (const name of readdirSync(folder).sort()) {
    const file = join(folder, name);
    if (isClutter(name) || file === except) continue;
    const path = [...top, name.normalize()];
    try {
      refuseOver('folderDepth', path.length);
      const stats = lstatSync(file);
      const isFolder = stats.isDirectory();
      yield {
        path,
        kind: isFolder ? 'folder' : stats.isFile() ? 'file' : 'link',
        size: stats.size,
        time: stats.mtimeMs,
        isPacked: false,
        read: () => readFileSync(file),
        open: async () => fileSource(openSync(file, 'r')),
      };
      if (isFolder) yield* folderEntries(file, except, onError, path);
    } catch (error) {
      onError(path, error);
    }
  }
}
