import { chmodSync, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { consoleTypes } from '../../../checker/compiler/options';
import { withoutSolutions } from '../../../checker/curriculum';
import { withoutSamples } from '../../../course/selection';
import type { Course, Files } from '../../../checker/curriculum';
import { courseFile, readCourse, workerFile } from '../sandbox/kit';
import { UserError } from '../UserError';
import { writeFiles } from './files';
import {
  commandFile,
  dotFolder,
  jsonText,
  readSettings,
  settingsFile,
  workspaceFormat,
} from './layout';
import { exercisesNamed, numbersText } from './names';
import { gameFiles } from './play/page';
import { scaffold } from './scaffold';
import { say } from '../terminal/say';
import { exerciseFolders } from './Workspace';

export interface InitOptions {
  exercises?: string;
  /** Undefined keeps the choice that was made before. */
  solutions?: boolean;
}

export function init(kit: string, dir: string, options: InitOptions): void {
  const root = resolve(dir);
  const whole = readCourse(kit);
  const wanted =
    options.exercises === undefined
      ? whole.exercises
      : exercisesNamed(whole, [options.exercises]);
  const before = readSettings(root);
  const had = [...(before?.exercises ?? []), ...exerciseFolders(root)];
  if (had.length === 0) refuseOtherProject(root);

  const exercises = whole.exercises.filter(
    (exercise) => wanted.includes(exercise) || had.includes(exercise.id),
  );
  const solutions = options.solutions ?? before?.solutions ?? true;
  writeDotFolder(
    kit,
    join(root, dotFolder),
    { ...whole, exercises },
    solutions,
  );
  writeMissing(root, scaffold());
  makeRunnable(join(root, 'course'));
  for (const { id, starter, readme } of exercises) {
    const files = { ...starter, 'README.md': readme };
    writeMissing(join(root, 'exercises', id), files);
  }

  const added = exercises.filter(({ id }) => !had.includes(id));
  say(
    `The workspace in ${root} has exercises ${numbersText(exercises)}, ` +
      `${solutions ? 'with' : 'without'} solutions.`,
  );
  if (had.length > 0) {
    say(`Added: ${numbersText(added) || 'none'}. No answer was changed.`);
  }
  const path = relative('', root);
  const goThere = path && `  cd "${path.startsWith('..') ? root : path}"\n`;
  say(`\nTo start:\n\n${goThere}  node course`);
}

function refuseOtherProject(root: string): void {
  const clash = ['package.json', 'tsconfig.json', 'course'].find((name) =>
    existsSync(join(root, name)),
  );
  if (!clash) return;
  throw new UserError(
    `${root} is not a workspace, and has a ${clash} of its own. ` +
      'Name a new folder instead.',
  );
}

function writeDotFolder(
  kit: string,
  folder: string,
  course: Course,
  solutions: boolean,
): void {
  const given = solutions ? withoutSamples(course) : withoutSolutions(course);
  writeFiles(folder, {
    [settingsFile]: jsonText({
      format: workspaceFormat,
      exercises: course.exercises.map(({ id }) => id),
      solutions,
    }),
    [courseFile]: JSON.stringify(given),
    'package.json': jsonText({ type: 'commonjs' }),
    'console.d.ts': consoleTypes,
    ...course.library.sources,
  });
  for (const path of [commandFile, workerFile, ...gameFiles]) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    copyFileSync(join(kit, path), join(folder, path));
  }
}

function writeMissing(folder: string, files: Files): void {
  const missing = Object.entries(files).filter(
    ([path]) => !existsSync(join(folder, path)),
  );
  writeFiles(folder, Object.fromEntries(missing));
}

function makeRunnable(path: string): void {
  try {
    chmodSync(path, 0o755);
  } catch {
    // A memory stick has no such flag, and `node course` does not need it.
  }
}
