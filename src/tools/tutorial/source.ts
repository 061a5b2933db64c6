import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { replay } from '../../course/tutorial/replay';
import type { Tutorial } from '../../course/tutorial/replay';
import type { Files } from '../../course/tutorial/Step';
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

/** All that the type check of a reader's project needs from node_modules. */
export function readDeclarations(): Files {
  const libraries = /^lib\.(es5|es201\d|es202[012]|dom|decorators)\b/;
  return {
    ...readFolders(['node_modules/typescript/lib'], libraries),
    ...readFolders(
      ['node_modules/@types/jest', 'node_modules/@types/jquery'],
      /\.d\.ts$/,
    ),
  };
}
