import { build } from 'esbuild';
import type { Plugin } from 'esbuild';
import { posix } from 'node:path';
import type { Files, Step } from '../../course/tutorial/Step';

/** Reads the project from memory. jQuery is one script for all the steps. */
function inMemory(files: Files): Plugin {
  return {
    name: 'step',
    setup(bundler): void {
      bundler.onResolve({ filter: /./ }, ({ path, importer }) => ({
        namespace: 'step',
        path: path.startsWith('.')
          ? posix.join(importer, '..', `${path}.ts`)
          : path,
      }));
      bundler.onLoad({ filter: /./ }, ({ path }) => ({
        loader: 'ts',
        contents: path === 'jquery' ? 'export default jQuery' : files[path],
      }));
    },
  };
}

const keys = [
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  ['ArrowDown', '↓'],
  ['ArrowUp', '↑'],
  [' ', 'Space'],
  ['p', 'P'],
  ['Enter', 'Enter'],
];

/** The reader's game knows only keys, so a phone is lent the ones it uses. */
function touchKeys(main: string): string {
  const buttons = keys
    .filter(([key]) => main.includes(`case '${key}':`))
    .map(([key, label]) => {
      const press = `document.dispatchEvent(new KeyboardEvent('keydown', { key: '${key}' }))`;
      return `<button onclick="${press}">${label}</button>`;
    });
  return `<style>
#keys { display: none; position: fixed; inset: auto 4px 4px; gap: 4px }
#keys button { flex: 1; height: 44px; padding: 0; touch-action: manipulation }
@media (pointer: coarse) { #keys { display: flex } }
</style>
<div id="keys">${buttons.join('')}</div>`;
}

/** The step's own page, with classic scripts so that it runs from disk. */
export async function playablePage({ files }: Step): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: "import 'src/main.ts';" },
    plugins: [inMemory(files)],
    bundle: true,
    write: false,
    target: 'es2022',
  });
  const scripts = `${touchKeys(files['src/main.ts'])}
<script src="jquery.js"></script>
<script>${outputFiles[0].text}</script>`;
  return files['index.html'].replace(/<script.*<\/script>/s, () => scripts);
}

export const idlePage = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Not running</title>
<body style="display: grid; place-items: center; height: 90vh; text-align: center; background: #171b21; color: #ece7dc; font-family: system-ui, sans-serif">
<p>Choose Run to see what your page<br>should do at the end of this step.</p>
`;
