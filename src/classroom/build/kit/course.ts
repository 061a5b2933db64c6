import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldersAt } from '../../cli/authoring/added';
import { CheckerService } from '../../checker/worker/CheckerService';
import type { Course } from '../../checker/Course';
import { runtimeName } from '../../checker/play/playScript';
import { entryName } from '../../checker/sandbox/messages';
import { courseFile, workerFile } from '../../cli/sandbox/kit';
import { readExercise } from '../../coursework/authoring/readExercise';
import type { Preparer } from '../../coursework/authoring/readExercise';
import { root } from '../root';
import { asOneFile, compileLibrary, standardTypes } from './courseTypes';
import { bundleScript } from './script';

const src = join(root, 'src');

const sandbox = `
  import * as library from './index';
  import { start } from './classroom/checker/sandbox/inside';
  export default (host) => start(host, { ...library });`;

const play = `
  'use strict';
  export * from './classroom/checker/play/runtime';
  export * from './classroom/checker/play/load';`;

let course: Promise<Course> | undefined;

/** The course as plain data, for the command and for the lab alike. */
export function buildCourse(): Promise<Course> {
  return (course ??= assemble());
}

export async function writeCourseKit(outDir: string): Promise<void> {
  writeFileSync(join(outDir, courseFile), JSON.stringify(await buildCourse()));
  await build({
    entryPoints: [join(src, 'classroom/cli/sandbox/worker.ts')],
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
      sandbox: await bundleScript(sandbox, entryName, { keepNames: true }),
      play: await bundleScript(play, runtimeName, { keepNames: true }),
    },
  };
  // Our own exercises are read just as a teacher's are.
  const checker = await CheckerService.start(course);
  const preparer: Preparer = {
    ask: (_, parts) => checker.prepare(parts),
  };
  for (const [id, files] of await foldersAt(join(src, 'exercises'))) {
    course.exercises.push(await readExercise(id, files, preparer));
  }
  return course;
}
