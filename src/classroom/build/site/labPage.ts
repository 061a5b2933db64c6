import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../../checker/Course';
import { compileEarly, partScript } from '../../coursework/site/oneFile';
import { bundle, checkerPart, htmlOf } from './page';

/** All of the lab but its exercises. `gameDir` holds a built game. */
export async function labPage(gameDir: string): Promise<Files> {
  return {
    // `gameFrame` runs this one.
    'game.js': partScript('fallingClassesGame', {
      page: readFileSync(join(gameDir, 'index.html'), 'utf8'),
      sources: readFileSync(join(gameDir, 'sources.js'), 'utf8'),
    }),
    'checker.js': await checkerPart(),
    'lab.js': compileEarly + (await bundle('lab/main.ts')),
    'lab.css': await bundle('lab/styles/lab.css'),
    'index.html': htmlOf('lab'),
  };
}
