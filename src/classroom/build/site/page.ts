// How a page of src/classroom/pages is built.
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pack, partScript } from '../../coursework/site/parts';
import { root } from '../root';
import { browserTargets, withBrowserCheck } from './browsers';

const pages = join(root, 'src', 'classroom', 'pages');

/** The index.html of a folder of pages/. */
export function htmlOf(page: string): string {
  return withBrowserCheck(
    readFileSync(join(pages, page, 'index.html'), 'utf8'),
  );
}

/**
 * Bundles TypeScript as a module. As CommonJS it is wrapped in a function
 * that a browser parses twice, which delays the first verdict by a tenth.
 */
const compilerAsModule: Plugin = {
  name: 'compiler as a module',
  setup: ({ onLoad }) =>
    onLoad({ filter: /lib[\\/]typescript\.js$/ }, ({ path }) => ({
      contents: `${readFileSync(path, 'utf8')}\nexport default ts;`,
    })),
};

/** A script or a style sheet with all that it imports. `entry` is in pages/. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(pages, entry)],
    bundle: true,
    minify: true,
    target: browserTargets,
    // QuickJS names these, but asks for them only under Node.
    external: ['node:*', 'fs', 'path'],
    alias: {
      'csv-parse/sync': 'csv-parse/browser/esm/sync',
      'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    },
    // CodeMirror makes one as it loads, for commands that no key of ours runs.
    define: { 'Intl.Segmenter': 'undefined' },
    loader: { '.md': 'text' },
    plugins: [compilerAsModule],
    write: false,
  });
  const [{ text }] = outputFiles;
  // esbuild escapes all other letters itself, but for those in a pattern.
  return entry.endsWith('.css') ? text : inAscii(text);
}

/** The same script, whichever encoding a school's server announces. */
function inAscii(script: string): string {
  return script.replace(
    /[\u0080-\uffff]/g,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

let worker: Promise<string> | undefined;

/** The text of checker.js, which `startWorker` runs. */
export async function checkerPart(): Promise<string> {
  worker ??= bundle('shared/worker.ts').then(pack);
  return partScript('checker.js', await worker);
}
