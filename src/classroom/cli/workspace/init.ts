import { chmodSync, existsSync, readFileSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { consoleTypes } from '../../checker/compiler/options';
import { requiredFiles } from '../../checker/answerFiles';
import { withoutSolutions } from '../../checker/Course';
import { withoutSamples, labelsText } from '../../coursework/selection';
import type { Course, Exercise } from '../../checker/Course';
import { noticesFile } from '../../coursework/site/oneFile';
import { readmeFiles } from '../../coursework/authoring/pictureFiles';
import { withAdded, withEarlierAdded } from '../authoring/added';
import { courseFile, readCourse, workerFile } from '../sandbox/kit';
import { InputError } from '../../coursework/InputError';
import { changeTogether, inFolder } from '../disk';
import type { FileChange } from '../disk';
import { exerciseAssignment } from '../../coursework/Assignment';
import {
  dotFolder,
  settingsFile,
  workspaceSettingsText,
} from '../../coursework/workspaceSettings';
import type { WorkspaceSettings } from '../../coursework/workspaceSettings';
import { jsonText } from '../../coursework/stored';
import { answerPaths } from './files';
import { commandFile, readJson, readSettings } from './layout';
import { exercisesNamed } from './names';
import { gameFiles } from './play/page';
import { scaffold } from './scaffold';
import { printPlain } from '../terminal/print';
import { exercisesHeld } from './Workspace';

export interface InitOptions {
  exercises?: string;
  title?: string;
  add?: string[];
  /** Undefined keeps the choice that was made before. */
  solutions?: boolean;
}

export async function init(
  kit: string,
  dir: string,
  options: InitOptions,
): Promise<void> {
  const root = resolve(dir);
  const before = readSettings(root);
  const had = exercisesHeld(root);
  if (had.length === 0) refuseOtherProject(root);

  const ours = readCourse(kit);
  const current = await withAdded(kit, ours, options.add);
  const whole = await withEarlierAdded(kit, current, exercisesIn(root));
  const wanted =
    options.exercises === undefined
      ? whole.exercises
      : exercisesNamed(whole, [options.exercises]);
  // What is added now is set too, even if the list leaves it out.
  const set = whole.exercises.filter(
    (exercise) =>
      wanted.includes(exercise) ||
      (current.exercises.includes(exercise) &&
        !ours.exercises.includes(exercise)),
  );
  const exercises = whole.exercises.filter(
    (exercise) =>
      wanted.includes(exercise) ||
      had.includes(exercise.id) ||
      !ours.exercises.includes(exercise),
  );
  const solutions = options.solutions ?? before?.solutions ?? true;
  // The whole course, with no title, says nothing of what was set.
  const assignment =
    (options.title ?? options.exercises) === undefined
      ? before?.assignment
      : exerciseAssignment(options.title ?? '', set);
  const ids = exercises.map(({ id }) => id);
  const settings = { ...before, exercises: ids, solutions, assignment };
  const given = exercises.flatMap((exercise) => {
    const folder = join(root, 'exercises', exercise.id);
    const isBegun = answerPaths(folder).length > 0;
    const files = isBegun ? requiredFiles(exercise) : exercise.starter;
    return inFolder(folder, { ...files, ...readmeFiles(exercise.readme) });
  });
  changeTogether([
    ...inFolder(
      join(root, dotFolder),
      hiddenFiles(kit, { ...whole, exercises }, settings),
    ),
    ...[...inFolder(root, scaffold()), ...given].filter(isMissing),
  ]);
  makeRunnable(join(root, 'course'));

  const added = exercises.filter(({ id }) => !had.includes(id));
  printPlain(
    `The workspace in ${root} has exercises ${labelsText(exercises)}, ` +
      `${solutions ? 'with' : 'without'} solutions.`,
  );
  if (assignment) printPlain(`Its hand-ins are for: ${assignment.title}`);
  if (had.length > 0) {
    printPlain(`Added: ${labelsText(added) || 'none'}. No answer was changed.`);
  }
  const path = relative('', root);
  const goThere = path && `  cd "${path.startsWith('..') ? root : path}"\n`;
  printPlain(`\nTo start:\n\n${goThere}  node course`);
}

function exercisesIn(root: string): Exercise[] {
  const path = join(root, dotFolder, courseFile);
  const earlier: Partial<Course> = Object(existsSync(path) && readJson(path));
  return earlier.exercises ?? [];
}

function refuseOtherProject(root: string): void {
  const clash = ['package.json', 'tsconfig.json', 'course'].find((name) =>
    existsSync(join(root, name)),
  );
  if (!clash) return;
  throw new InputError(
    `${root} is not a workspace, and has a ${clash} of its own. ` +
      'Name a new folder instead.',
  );
}

function hiddenFiles(
  kit: string,
  course: Course,
  settings: WorkspaceSettings,
): Record<string, string | Uint8Array> {
  const given = settings.solutions
    ? withoutSamples(course)
    : withoutSolutions(course);
  const copies = [commandFile, workerFile, noticesFile, ...gameFiles].map(
    (path) => [path, readFileSync(join(kit, path))],
  );
  return {
    // First, so that a run which is killed has left a workspace to add to.
    [settingsFile]: workspaceSettingsText(settings),
    [courseFile]: JSON.stringify(given),
    'package.json': jsonText({ type: 'commonjs' }),
    'console.d.ts': consoleTypes,
    ...course.library.sources,
    ...Object.fromEntries(copies),
  };
}

/** An empty file holds nobody's work. */
function isMissing({ path }: FileChange): boolean {
  return !statSync(path, { throwIfNoEntry: false })?.size;
}

function makeRunnable(path: string): void {
  try {
    chmodSync(path, 0o755);
  } catch {
    // A memory stick has no such flag, and `node course` does not need it.
  }
}
