import { build } from 'esbuild';
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeZip } from '../../course/zip';
import { root } from '../root';
import { openingPage, stepPage } from '../../apps/tutorial/pages';
import { idlePage, playablePage } from '../tutorial/playable';
import { readFolders, readTutorial } from '../tutorial/source';

/** Writes TUTORIAL.md as a site: a page, a game and a zip for each step. */
export async function buildTutorial(outDir: string): Promise<void> {
  const write = (name: string, data: string | Uint8Array): void =>
    writeFileSync(join(outDir, name), data);
  mkdirSync(join(outDir, 'assets'), { recursive: true });

  const tutorial = readTutorial();
  write('idle.html', idlePage);
  for (const [index, step] of tutorial.steps.entries()) {
    write(`step-${step.number}.html`, stepPage(tutorial, index));
    write(`play-${step.number}.html`, await playablePage(step));
    write(`my-game-${step.number}.zip`, await writeZip(step.files));
  }

  const figures = readFolders(['assets'], /\.svg$/);
  for (const [path, svg] of Object.entries(figures)) write(path, svg);
  copyFileSync(
    join(root, 'node_modules/jquery/dist/jquery.min.js'),
    join(outDir, 'jquery.js'),
  );
  await build({
    entryPoints: ['client.ts', 'site.css'].map((name) => ({
      in: join(root, 'src/apps/tutorial', name),
      out: 'site',
    })),
    outdir: outDir,
    bundle: true,
  });
  // Last, since under `npm start` someone may be waiting to open it.
  write('index.html', openingPage(tutorial));
}
