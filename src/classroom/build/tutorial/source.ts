import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replay } from '../../tutorial/replay';
import type { Tutorial } from '../../tutorial/replay';
import type { Files } from '../../checker/Course';
import { root } from '../root';

export function readTutorial(): Tutorial {
  return replay(readFileSync(join(root, 'TUTORIAL.md'), 'utf8'));
}

/** The files of some of this project's folders whose names fit. */
export function readFolders(folders: string[], names: RegExp): Files {
  return Object.fromEntries(
    folders
      .flatMap((folder) =>
        readdirSync(join(root, folder))
          .filter((name) => names.test(name))
          .map((name) => `${folder}/${name}`),
      )
      .map((path) => [path, readFileSync(join(root, path), 'utf8')]),
  );
}
