import { build } from 'esbuild';
import { join } from 'node:path';
import ts from 'typescript';
import { buildIfStale } from './freshness';
import { writeCourseKit } from './kit/course';
import { writeLabKit } from './kit/lab';
import { writeTutorialKit } from './kit/tutorial';
import { root } from './root';
import { buildGame } from './site/game';

export const lib = join(root, 'lib');
export const command = join(lib, 'falling-classes.js');

/** Builds lib/, which is all that the installed package runs. */
export function ensurePackage(): Promise<void> {
  return buildIfStale(lib, async () => {
    const forNode = {
      bundle: true,
      platform: 'node',
      keepNames: true,
    } as const;
    await build({
      ...forNode,
      entryPoints: [join(root, 'src/index.ts')],
      outfile: join(lib, 'index.js'),
    });
    await build({
      ...forNode,
      entryPoints: [join(root, 'src/apps/cli/main.ts')],
      outfile: command,
      banner: { js: '#!/usr/bin/env node' },
    });
    writeTypes(join(lib, 'types'));
    await buildGame(join(lib, 'game'));
    await writeCourseKit(lib);
    await writeTutorialKit(lib);
    await writeLabKit(lib);
  });
}

function writeTypes(outDir: string): void {
  ts.createProgram([join(root, 'src/index.ts')], {
    strict: true,
    declaration: true,
    emitDeclarationOnly: true,
    lib: ['lib.es2022.d.ts'],
    rootDir: join(root, 'src'),
    outDir,
  }).emit();
}
