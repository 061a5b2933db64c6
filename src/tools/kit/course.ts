import { build } from 'esbuild';
import type { BuildOptions } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../checker/curriculum';
import { runtimeName } from '../../checker/guest/guestScript';
import { entryName } from '../../checker/sandbox/messages';
import { courseFile, workerFile } from '../../apps/cli/sandbox/kit';
import { root } from '../root';
import { libraryFiles, standardTypes } from './courseTypes';
import { exerciseIds, readExercise } from './exercises';

const src = join(root, 'src');
let course: Promise<Course> | undefined;

/** The course as plain data, for the command and for the lab alike. */
export function buildCourse(): Promise<Course> {
  return (course ??= assemble());
}

export async function writeCourseKit(outDir: string): Promise<void> {
  writeFileSync(join(outDir, courseFile), JSON.stringify(await buildCourse()));
  await build({
    entryPoints: [join(src, 'apps/cli/sandbox/worker.ts')],
    outfile: join(outDir, workerFile),
    bundle: true,
    platform: 'node',
    minify: true,
  });
}

async function assemble(): Promise<Course> {
  const ids = exerciseIds();
  return {
    exercises: ids.map(readExercise),
    library: libraryFiles(),
    standardTypes: standardTypes(),
    scripts: {
      sandbox: await script({
        stdin: { contents: sandboxEntry(ids), resolveDir: src },
        globalName: entryName,
      }),
      guest: await script({
        entryPoints: [join(src, 'checker/guest/runtime.ts')],
        globalName: runtimeName,
      }),
    },
  };
}

/** Joins the library and every exercise's checks to the sandbox's inside. */
function sandboxEntry(ids: string[]): string {
  const imports = ids.map(
    (id, index) => `import checks${index} from './exercises/${id}/checks';`,
  );
  const table = ids.map((id, index) => `'${id}': checks${index}`);
  return `
    import * as library from './index';
    import { start } from './checker/sandbox/inside';
    ${imports.join('\n')}
    export default (host) => start(host, { ...library }, { ${table.join()} });`;
}

async function script(options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    ...options,
    bundle: true,
    target: 'es2022',
    minify: true,
    keepNames: true,
    write: false,
  });
  return outputFiles[0].text;
}
