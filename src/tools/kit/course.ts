import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldersAt } from '../../apps/cli/authoring/added';
import { authoringServices } from '../../checker/behaviour/services';
import { Checker } from '../../checker/Checker';
import type { Course } from '../../checker/curriculum';
import { runtimeName } from '../../checker/guest/guestScript';
import { entryName } from '../../checker/sandbox/messages';
import { courseFile, workerFile } from '../../apps/cli/sandbox/kit';
import { readExercise } from '../../course/authoring/readExercise';
import type { Preparer } from '../../course/authoring/readExercise';
import { root } from '../root';
import { asOneFile, compileLibrary, standardTypes } from './courseTypes';
import { script } from './script';

const src = join(root, 'src');

const sandbox = `
  import * as library from './index';
  import { start } from './checker/sandbox/inside';
  export default (host) => start(host, { ...library });`;

const guest = `
  'use strict';
  export * from './checker/guest/runtime';`;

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
  const { declarations, sources } = compileLibrary();
  const course: Course = {
    exercises: [],
    library: { types: asOneFile(declarations), sources },
    standardTypes: standardTypes(),
    scripts: {
      sandbox: await script(sandbox, entryName, { keepNames: true }),
      guest: await script(guest, runtimeName, { keepNames: true }),
    },
  };
  // Our own exercises are read just as a teacher's are.
  const checker = await Checker.start(course);
  const preparer: Preparer = {
    ask: (name, parts) => authoringServices[name](checker, parts),
  };
  for (const [id, files] of await foldersAt(join(src, 'exercises'))) {
    course.exercises.push(await readExercise(id, files, preparer));
  }
  return course;
}
