// A teacher's own exercises, from disk.
import { Option } from 'commander';
import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { judgingFormat } from '../../checker/Course';
import type { Course, Exercise, Files } from '../../checker/Course';
import { exerciseFolders } from '../../coursework/authoring/folders';
import { refuseName, withExercise } from '../../coursework/authoring/ids';
import { readOrLeaveOut } from '../../coursework/authoring/leftOut';
import type { LeftOut } from '../../coursework/authoring/leftOut';
import {
  folderFromParts,
  readExercise,
} from '../../coursework/authoring/readExercise';
import { findExercise } from '../../coursework/selection';
import { InputError, naming } from '../../coursework/InputError';
import { filesUnder } from '../grade/folders';
import { withSandbox } from '../sandbox/Sandbox';

/** Gives `options.add`, a list of paths. */
export function addOption(): Option {
  return new Option(
    '--add <dir>',
    'an exercise of your own, or a folder of them (may be repeated)',
  ).argParser((dir, earlier: string[] = []) => [...earlier, dir]);
}

/** The course with the exercises in these folders, which must all be sound. */
export async function withAdded(
  kit: string,
  given: Course,
  dirs?: string[],
): Promise<Course> {
  const { course, leftOut } = await withAllAdded(kit, given, dirs);
  if (leftOut.length === 0) return course;
  throw new InputError(leftOut.map(({ reason }) => reason).join('\n'));
}

export function withAllAdded(
  kit: string,
  course: Course,
  dirs: string[] = [],
): Promise<{ course: Course; leftOut: LeftOut[] }> {
  return withSandbox({ kit, course }, async (sandbox) => {
    const leftOut: LeftOut[] = [];
    for (const dir of new Set(dirs.map((each) => resolve(each)))) {
      for (const [id, folder] of await foldersAt(dir)) {
        refuseName(
          id,
          course.exercises.map((each) => each.id),
        );
        const read = await readOrLeaveOut(id, folder, sandbox);
        leftOut.push(...read.leftOut);
        course = withExercise(course, read.exercise);
      }
    }
    return { course, leftOut };
  });
}

/**
 * A teacher's exercises stay in a workspace, though their folder is not named
 * again. What an earlier release recorded of one is made again.
 */
export function withEarlierAdded(
  kit: string,
  course: Course,
  earlier: Exercise[],
): Promise<Course> {
  const own = earlier.filter(
    ({ id, judging }) => judging && !findExercise(course, id),
  );
  return withSandbox({ kit, course }, async (sandbox) => {
    for (const old of own) {
      const exercise =
        old.judging.format === judgingFormat
          ? old
          : await readExercise(old.id, folderOfExercise(old), sandbox);
      course = withExercise(course, exercise);
    }
    return course;
  });
}

/** A workspace keeps no source of checks, and may keep no solution. */
function folderOfExercise(exercise: Exercise): Files {
  const { id, answers, judging } = exercise;
  if (!answers || Object.keys(judging.written).length > 0) {
    throw new InputError(
      `${id} was added by an earlier release. Give its folder again, with --add.`,
    );
  }
  return folderFromParts({ ...exercise, ...answers });
}

export async function foldersAt(dir: string): Promise<[string, Files][]> {
  const path = resolve(dir);
  const [name, found] = [basename(path), statSync(path)];
  const files = found.isDirectory()
    ? filesUnder(path, `${name}/`)
    : [{ path: name, size: found.size, read: () => readFile(path) }];
  return naming(dir, () => exerciseFolders(files));
}
