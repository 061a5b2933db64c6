import { build } from 'esbuild';
import type { BuildOptions, Plugin } from 'esbuild';
import { join } from 'node:path';
import { root } from '../root';

/** Also where `Game` deals them, or a teacher's checks import them. */
const onlySevenPieces: Plugin = {
  name: 'only the seven pieces',
  setup: ({ onLoad }) =>
    onLoad({ filter: /pieces[\\/]classicPieces\.ts$/ }, () => ({
      contents: `export { sevenPieces as classicPieces }
        from '../classroom/checker/sevenPieces';`,
    })),
};

/** Bundles `code`, whose imports start from src/, as the value of a global. */
export async function bundleScript(
  code: string,
  globalName: string,
  options: BuildOptions = {},
): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: code, resolveDir: join(root, 'src') },
    plugins: [onlySevenPieces, ...(options.plugins ?? [])],
    globalName,
    bundle: true,
    target: 'es2022',
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
