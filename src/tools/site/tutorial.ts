import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pageOf, textsOf } from '../../apps/tutorial/text/pages';
import { gamePage } from '../../checker/project/gamePage';
import { withLentKeys } from '../../course/tutorial/lentKeys';
import { writeZip } from '../../course/zip';
import { buildTutorialKit } from '../kit/tutorial';
import { root } from '../root';
import { readTutorial } from '../tutorial/source';
import { apps, bundle, writeCheckerPart, writePart } from './page';

/** The names on `window`, by their files. The desk carries these too. */
export const tutorialParts = {
  'steps.js': 'fallingClassesSteps',
  'texts.js': 'fallingClassesTexts',
  'judge.js': 'fallingClassesJudge',
  'homework.js': 'fallingClassesHomework',
};

/** Writes TUTORIAL.md as a site: a page, a game and a zip for each step. */
export async function buildTutorial(outDir: string): Promise<void> {
  const write = (name: string, data: string | Uint8Array): void =>
    writeFileSync(join(outDir, name), data);
  const part = (name: keyof typeof tutorialParts, content: unknown): void =>
    writePart(join(outDir, name), tutorialParts[name], content);
  mkdirSync(outDir, { recursive: true });

  const tutorial = readTutorial();
  const { plans, ...kit } = await buildTutorialKit();
  const texts = textsOf(tutorial, pictureAddress);
  const shell = readFileSync(join(apps, 'tutorial', 'index.html'), 'utf8');
  const page = {
    'tutorial.js': await bundle('tutorial/main.ts'),
    'tutorial.css': await bundle('tutorial/styles/tutorial.css'),
  };
  for (const [name, text] of Object.entries(page)) write(name, text);
  part('steps.js', plans);
  part('texts.js', texts);
  part('judge.js', kit);
  part('homework.js', { ...page, 'index.html': shell });
  await writeCheckerPart(outDir);

  for (const { number, files } of tutorial.steps) {
    const game = gamePage(files, kit.scripts.guest);
    if ('fault' in game) throw new Error(`Step ${number}: ${game.fault}`);
    write(`play-${number}.html`, withLentKeys(game.html, files));
    write(`step-${number}.html`, pageOf(shell, number, texts[number]));
    write(`my-game-${number}.zip`, await writeZip(files));
  }
  // Last, since under `npm start` someone may be waiting to open it.
  write('index.html', pageOf(shell, 0, texts[0]));
}

/** A picture is inside its text, so that homework can be one file. */
function pictureAddress(path: string): string {
  const bytes = readFileSync(join(root, path));
  return `data:image/svg+xml;base64,${bytes.toString('base64')}`;
}
