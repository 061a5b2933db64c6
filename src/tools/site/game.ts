import { Parcel } from '@parcel/core';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { indexSources } from '../../checker/sourceIndex';
import { root } from '../root';

/** Folders of src/ whose classes never run in the game page. */
const elsewhere = /^(apps|checker|course|exercises|inspector|tools|ui)\//;

export const parcelOptions = {
  entries: join(root, 'index.html'),
  defaultConfig: require.resolve('@parcel/config-default'),
  // Parcel's cache takes it that the files of its last run are still there.
  shouldDisableCache: true,
};

/** Writes the game as two files: index.html and the inspector's sources.js. */
export async function buildGame(outDir: string): Promise<void> {
  await new Parcel({
    ...parcelOptions,
    mode: 'production',
    defaultTargetOptions: {
      distDir: outDir,
      publicUrl: './',
      sourceMaps: false,
      // With .terserrc, this keeps the class names that the inspector shows.
      shouldScopeHoist: false,
    },
  }).run();
  writeSources(outDir);
}

export function writeSources(outDir: string): void {
  const files = readdirSync(join(root, 'src'), { recursive: true })
    .map((path) => String(path).split(sep).join('/'))
    .filter((path) => path.endsWith('.ts') && !elsewhere.test(path))
    .map((path) => [
      `src/${path}`,
      readFileSync(join(root, 'src', path), 'utf8'),
    ]);
  const index = JSON.stringify(indexSources(Object.fromEntries(files)));
  mkdirSync(outDir, { recursive: true });
  // A classic script, since a page opened from disk may not fetch or import.
  writeFileSync(
    join(outDir, 'sources.js'),
    `window.fallingClassesSources = ${index};\n`,
  );
}
