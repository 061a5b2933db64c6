import { Parcel } from '@parcel/core';
import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { indexSources } from '../../checker/play/sourceIndex';
import { root } from '../root';
import { writeFiles } from '../writeFiles';
import { browserTargets, withBrowserCheck } from './browsers';

/** The folders of src/ whose classes run in the game's page. */
const gameFolders = ['board', 'pieces', 'game', 'variants'];

export const parcelOptions = {
  entries: join(root, 'index.html'),
  defaultConfig: require.resolve('@parcel/config-default'),
  // Parcel's cache takes it that the files of its last run are still there.
  shouldDisableCache: true,
};

/** Writes the game as two files: index.html and sources.js, the inspector. */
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
  const page = readFileSync(join(outDir, 'index.html'), 'utf8');
  writeFiles(outDir, { 'index.html': withBrowserCheck(page) });
  writeSources(outDir);
}

export function writeSources(outDir: string): void {
  const files = readdirSync(join(root, 'src'), { recursive: true })
    .map((path) => String(path).split(sep).join('/'))
    .filter((path) => path.endsWith('.ts'))
    .filter((path) => gameFolders.includes(path.split('/')[0]))
    .map((path) => [
      `src/${path}`,
      readFileSync(join(root, 'src', path), 'utf8'),
    ]);
  const index = JSON.stringify(indexSources(Object.fromEntries(files)));
  const inspector = JSON.stringify(bundleInspector());
  // A classic script, since a page opened from disk may not fetch or import.
  const script = `window.fallingClassesSources = ${index};
window.fallingClassesInspector = Function('require', ${inspector});
`;
  writeFiles(outDir, { 'sources.js': script });
}

/** The body of a function. The page's `require` gives it the game's classes. */
function bundleInspector(): string {
  const { outputFiles } = buildSync({
    entryPoints: [join(root, 'src', 'inspector', 'Inspector.ts')],
    external: ['jquery/slim', ...gameFolders.map((name) => `./src/${name}/*`)],
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: 'cjs',
    target: browserTargets,
    write: false,
  });
  return `const module = {};\n${outputFiles[0].text}return module.exports;`;
}
