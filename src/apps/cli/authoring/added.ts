// A teacher's own exercises, from disk.
import { Option } from 'commander';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Course, Files } from '../../../checker/curriculum';
import {
  exerciseFolders,
  withExercise,
} from '../../../course/authoring/folders';
import { refuseUnsound } from '../../../course/authoring/prove';
import { readExercise } from '../../../course/authoring/readExercise';
import { InputError } from '../../../course/InputError';
import type { LazyFile } from '../../../course/zip';
import { Sandbox } from '../sandbox/Sandbox';

/** Deep enough for the sample answers in a folder of exercises. */
const deepest = 5;

/** Gives `options.add`, a list of paths. */
export function addOption(): Option {
  return new Option(
    '--add <dir>',
    'an exercise of your own, or a folder of them (may be repeated)',
  ).argParser((dir, earlier: string[] = []) => [...earlier, dir]);
}

/** The course with the exercises in these folders. */
export async function withAdded(
  kit: string,
  course: Course,
  dirs: string[] = [],
): Promise<Course> {
  const sandbox = new Sandbox(kit, course);
  try {
    for (const dir of new Set(dirs.map((each) => resolve(each)))) {
      for (const [id, folder] of await foldersAt(dir)) {
        const exercise = await readExercise(id, folder, sandbox);
        course = withExercise(course, exercise);
        await refuseUnsound(exercise, sandbox);
      }
    }
    return course;
  } finally {
    sandbox.close();
  }
}

export async function foldersAt(dir: string): Promise<[string, Files][]> {
  const path = resolve(dir);
  statSync(path); // It says so if there is no such thing.
  try {
    return await exerciseFolders(filesAt(path, basename(path), deepest));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${dir}: ${error.message}`);
  }
}

function filesAt(place: string, path: string, depth: number): LazyFile[] {
  const found = statSync(place, { throwIfNoEntry: false });
  if (found?.isFile()) {
    return [{ path, size: found.size, read: async () => readFileSync(place) }];
  }
  if (!found?.isDirectory() || depth === 0) return [];
  return readdirSync(place)
    .filter((name) => !/^\.|^node_modules$/.test(name))
    .flatMap((name) =>
      filesAt(join(place, name), `${path}/${name}`, depth - 1),
    );
}
