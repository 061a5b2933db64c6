import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { withoutSolutions } from '../../checker/Course';
import type { Course, Exercise } from '../../checker/Course';
import { isExerciseId } from '../../coursework/exerciseId';
import type { SavedAnswer } from '../../coursework/handIn';
import { readCourse } from '../sandbox/kit';
import { InputError } from '../../coursework/InputError';
import { isFolder, readAnswer } from './files';
import { dotFolder } from '../../coursework/workspaceSettings';
import { isWorkspaceKit, readSettings } from './layout';

/**
 * A student's folder. The exercises and their checks always come from the
 * kit of the command that is running, never from the folder.
 */
export class Workspace {
  /** The kit's course, cut down to what this workspace has. */
  readonly course: Course;

  constructor(
    readonly root: string,
    readonly kit: string,
  ) {
    const settings = readSettings(root);
    const whole = readCourse(kit);
    const course =
      settings?.solutions === false ? withoutSolutions(whole) : whole;
    const ids = exercisesHeld(root);
    const exercises = course.exercises.filter(({ id }) => ids.includes(id));
    if (exercises.length === 0) {
      throw new InputError(
        `There are no exercises in ${root}. Go to your workspace, or name ` +
          'it with --dir. To make one, run: falling-classes init FOLDER',
      );
    }
    this.course = { ...course, exercises };
  }

  get exercises(): Exercise[] {
    return this.course.exercises;
  }

  folder({ id }: Exercise): string {
    return join(this.root, 'exercises', id);
  }

  read(exercise: Exercise): SavedAnswer {
    return readAnswerIn(this.root, exercise);
  }
}

/** The folder named by --dir, or else the workspace that we are in. */
export function findRoot(kit: string, dir?: string): string {
  if (dir !== undefined && !existsSync(dir)) {
    throw new InputError(`There is no folder ${resolve(dir)}.`);
  }
  if (dir !== undefined) return resolve(dir);
  const here = process.cwd();
  if (exerciseFolderNames(here).length > 0) return here;
  for (let above = here; above !== dirname(above); above = dirname(above)) {
    if (isWorkspaceKit(join(above, dotFolder))) return above;
  }
  // After a double-click on a network drive, Windows starts us elsewhere.
  return isWorkspaceKit(kit) ? dirname(kit) : here;
}

/** The ids of the exercises that a folder has, or was given. */
export function exercisesHeld(root: string): string[] {
  return [
    ...(readSettings(root)?.exercises ?? []),
    ...exerciseFolderNames(root),
  ];
}

export function exerciseFolderNames(root: string): string[] {
  const folder = join(root, 'exercises');
  if (!isFolder(folder)) return [];
  return readdirSync(folder).filter(isExerciseId);
}

export function readAnswerIn(root: string, { id }: Exercise): SavedAnswer {
  const folder = join(root, 'exercises');
  if (!isFolder(folder)) return { files: {}, changedAt: 0 };
  return readAnswer(join(folder, id));
}

/** The file to open, as the student would type it. */
export function mainFile({ id, starter }: Exercise): string {
  return `exercises/${id}/${Object.keys(starter)[0]}`;
}
