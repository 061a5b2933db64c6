// A teacher's own exercises, from disk.
import { Option } from 'commander';
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import type { Course, Files } from '../../checker/Course';
import { exerciseFolders } from '../../coursework/authoring/folders';
import { withExercise } from '../../coursework/authoring/ids';
import { refuseUnsound } from '../../coursework/authoring/prove';
import { readExercise } from '../../coursework/authoring/readExercise';
import { naming } from '../../coursework/InputError';
import { filesUnder } from '../grade/folders';
import { withSandbox } from '../sandbox/Sandbox';

/** Gives `options.add`, a list of paths. */
export function addOption(): Option {
  return new Option(
    '--add <dir>',
    'an exercise of your own, or a folder of them (may be repeated)',
  ).argParser((dir, earlier: string[] = []) => [...earlier, dir]);
}

/** The course with the exercises in these folders. */
export function withAdded(
  kit: string,
  course: Course,
  dirs: string[] = [],
): Promise<Course> {
  return withSandbox({ kit, course }, async (sandbox) => {
    for (const dir of new Set(dirs.map((each) => resolve(each)))) {
      for (const [id, folder] of await foldersAt(dir)) {
        const exercise = await readExercise(id, folder, sandbox);
        course = withExercise(course, exercise);
        await refuseUnsound(exercise, sandbox);
      }
    }
    return course;
  });
}

export async function foldersAt(dir: string): Promise<[string, Files][]> {
  const path = resolve(dir);
  const [name, found] = [basename(path), statSync(path)];
  const files = found.isDirectory()
    ? filesUnder(path, `${name}/`)
    : [{ path: name, size: found.size, read: () => readFile(path) }];
  return naming(dir, () => exerciseFolders(files));
}
