import { buildSync } from 'esbuild';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { inlineScript } from '../../checker/play/inlineScript';
import { indexSources } from '../../checker/play/sourceIndex';
import { root } from '../root';
import { writeFiles } from '../writeFiles';
import { browserTargets, withBrowserCheck } from './browsers';

/** The folders of src/ whose classes run in the game's page. */
const gameFolders = ['board', 'pieces', 'game', 'variants'];

/** Writes the game as two files: index.html and sources.js, the inspector. */
export async function buildGame(outDir: string): Promise<void> {
  const page = readFileSync(join(root, 'index.html'), 'utf8')
    .replace(/(?<=<style>)[^]*?(?=<\/style>)/, (css) => bundled(css, 'css'))
    .replace(/(?<=<script type="module">)[^]*?(?=<\/script>)/, (script) =>
      inlineScript(bundled(script, 'js')),
    );
  writeFiles(outDir, { 'index.html': withBrowserCheck(page) });
  writeSources(outDir);
}

/** A part of index.html, with all that it imports. */
function bundled(contents: string, loader: 'css' | 'js'): string {
  const { outputFiles } = buildSync({
    stdin: { contents, loader, resolveDir: root },
    bundle: true,
    minify: true,
    // The inspector shows the names of classes.
    keepNames: true,
    format: 'esm',
    target: browserTargets,
    write: false,
  });
  return outputFiles[0].text;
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
