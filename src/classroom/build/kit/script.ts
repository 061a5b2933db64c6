import { build } from 'esbuild';
import type { BuildOptions } from 'esbuild';
import { join } from 'node:path';
import { root } from '../root';

/** Bundles `code`, whose imports start from src/, as the value of a global. */
export async function bundleScript(
  code: string,
  globalName: string,
  options: BuildOptions = {},
): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    stdin: { contents: code, resolveDir: join(root, 'src') },
    globalName,
    bundle: true,
    target: 'es2022',
    minify: true,
    write: false,
  });
  return outputFiles[0].text;
}
