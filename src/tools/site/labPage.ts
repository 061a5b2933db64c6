import { build } from 'esbuild';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inAscii } from '../../course/labSite';
import { root } from '../root';

const lab = join(root, 'src', 'apps', 'lab');
const forBrowsers = {
  bundle: true,
  minify: true,
  target: ['chrome100', 'firefox100', 'safari15.4'],
};

/** Writes all of the lab but course.js. `gameDir` holds a built game. */
export async function writeLabPage(
  outDir: string,
  gameDir: string,
): Promise<void> {
  const [worker] = await Promise.all([
    build({
      ...forBrowsers,
      entryPoints: [join(lab, '../shared/worker.ts')],
      // QuickJS names these, but asks for them only under Node.
      external: ['node:*', 'fs', 'path'],
      write: false,
    }),
    build({
      ...forBrowsers,
      entryPoints: [
        { in: join(lab, 'main.ts'), out: 'lab' },
        { in: join(lab, 'styles', 'lab.css'), out: 'lab' },
      ],
      outdir: outDir,
    }),
  ]);

  // src/apps/lab/site.ts reads these.
  const writePart = (file: string, name: string, content: unknown): void => {
    const json = inAscii(JSON.stringify(content));
    writeFileSync(join(outDir, file), `window.${name} = ${json};\n`);
  };
  writePart('checker.js', 'fallingClassesChecker', worker.outputFiles[0].text);
  writePart('game.js', 'fallingClassesGame', {
    page: readFileSync(join(gameDir, 'index.html'), 'utf8'),
    sources: readFileSync(join(gameDir, 'sources.js'), 'utf8'),
  });
  copyFileSync(join(lab, 'index.html'), join(outDir, 'index.html'));
}
