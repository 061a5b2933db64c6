import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageOf, textsOf } from '../tutorial/html/pages';
import { gamePage } from '../../tutorial/judge/gamePage';
import { noticesFile } from '../../coursework/site/oneFile';
import { dataPart } from '../../coursework/site/parts';
import { withTouchKeys } from '../../tutorial/touchKeys';
import { writeZip } from '../../coursework/zip';
import { buildTutorialKit } from '../kit/tutorial';
import { allNotices } from '../notices';
import { root } from '../root';
import { readTutorial } from '../tutorial/source';
import { writeFiles } from '../writeFiles';
import { bundle, checkerPart, htmlOf } from './page';

/** Writes TUTORIAL.md as a site: a page, a game and a zip for each step. */
export async function buildTutorial(outDir: string): Promise<void> {
  const tutorial = readTutorial();
  const { plans, ...kit } = await buildTutorialKit();
  const texts = textsOf(tutorial, pictureAddress);
  const shell = htmlOf('tutorial');
  const page = {
    'tutorial.js': await bundle('tutorial/main.tsx'),
    'tutorial.css': await bundle('tutorial/styles/tutorial.css'),
    [noticesFile]: allNotices(),
  };
  writeFiles(outDir, {
    ...page,
    'steps.js': await dataPart('steps.js', plans),
    'texts.js': await dataPart('texts.js', texts),
    'judge.js': await dataPart('judge.js', kit),
    'homework.js': await dataPart('homework.js', {
      ...page,
      'index.html': shell,
    }),
    'checker.js': await checkerPart(),
  });

  for (const { number, files } of tutorial.steps) {
    const game = gamePage(files, kit.scripts.page);
    if ('fault' in game) throw new Error(`Step ${number}: ${game.fault}`);
    writeFiles(outDir, {
      [`play-${number}.html`]: withTouchKeys(game.html, files),
      [`step-${number}.html`]: pageOf(shell, number, texts[number]),
      [`my-game-${number}.zip`]: await writeZip(files),
    });
  }
  // Last, since under `npm start` someone may be waiting to open it.
  writeFiles(outDir, { 'index.html': pageOf(shell, 0, texts[0]) });
}

/** A picture is inside its text, so that homework can be one file. */
function pictureAddress(path: string): string {
  const bytes = readFileSync(join(root, path));
  return `data:image/svg+xml;base64,${bytes.toString('base64')}`;
}
