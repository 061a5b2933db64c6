// How a page of src/apps is built. src/apps/shared/parts.ts loads its parts.
import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileEarly, inAscii, partScript } from '../../course/oneFile';
import { root } from '../root';

export const apps = join(root, 'src', 'apps');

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

/** A script or a style sheet with all that it imports. `entry` is in apps/. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(apps, entry)],
    bundle: true,
    minify: true,
    target: ['chrome100', 'firefox100', 'safari15.4'],
    // QuickJS names these, but asks for them only under Node.
    external: ['node:*', 'fs', 'path'],
    alias: {
      'csv-parse/sync': 'csv-parse/browser/esm/sync',
      'csv-stringify/sync': 'csv-stringify/browser/esm/sync',
    },
    loader: { '.md': 'text' },
    plugins: [compilerAsModule],
    write: false,
  });
  const [{ text }] = outputFiles;
  // esbuild escapes all other letters itself, but for those in a pattern.
  return entry.endsWith('.ts') ? inAscii(text) : text;
}

/** Writes index.html, APP.js from main.ts and APP.css from styles/APP.css. */
export async function writePage(app: string, outDir: string): Promise<void> {
  const files = {
    [`${app}.js`]: compileEarly + (await bundle(`${app}/main.ts`)),
    [`${app}.css`]: await bundle(`${app}/styles/${app}.css`),
    'index.html': readFileSync(join(apps, app, 'index.html')),
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(outDir, name), content);
  }
}

/** A script that leaves `content` on `window`, under `name`. */
export function writePart(file: string, name: string, content: unknown): void {
  writeFileSync(file, partScript(name, content));
}

/** Writes checker.js, which `startWorker` runs. */
export async function writeCheckerPart(
  outDir: string,
  entry = 'shared/worker.ts',
): Promise<void> {
  const file = join(outDir, 'checker.js');
  writePart(file, 'fallingClassesChecker', await bundle(entry));
}

/** Writes game.js, which `gameFrame` runs. `gameDir` holds a built game. */
export function writeGamePart(outDir: string, gameDir: string): void {
  writePart(join(outDir, 'game.js'), 'fallingClassesGame', {
    page: readFileSync(join(gameDir, 'index.html'), 'utf8'),
    sources: readFileSync(join(gameDir, 'sources.js'), 'utf8'),
  });
}
