import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../../checker/Course';
import { noticesFile } from '../../coursework/site/oneFile';
import { dataPart } from '../../coursework/site/parts';
import { allNotices } from '../notices';
import { bundle, checkerPart, htmlOf } from './page';

/** All of the lab but its exercises. `gameDir` holds a built game. */
export async function labPage(gameDir: string): Promise<Files> {
  return {
    // `ExerciseGame` runs this one.
    'game.js': await dataPart('game.js', {
      page: readFileSync(join(gameDir, 'index.html'), 'utf8'),
      sources: readFileSync(join(gameDir, 'sources.js'), 'utf8'),
    }),
    'checker.js': await checkerPart(),
    'lab.js': await bundle('lab/main.tsx'),
    'lab.css': await bundle('lab/styles/lab.css'),
    [noticesFile]: allNotices(),
    'index.html': htmlOf('lab'),
  };
}
