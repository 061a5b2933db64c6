import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sameFiles } from '../../checker/answerFiles';
import type { Exercise, Files } from '../../checker/Course';
import { InputError } from '../../coursework/InputError';
import { changeTogether, inFolder } from '../disk';
import type { FileChange } from '../disk';
import { answerPaths, readAnswer } from './files';
import type { Workspace } from './Workspace';

/** The numbers of the folders in `earlier/NAME/`, oldest first. */
function versions(root: string, name: string): number[] {
  const folder = join(root, 'earlier', name);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((each) => /^\d+$/.test(each))
    .map(Number)
    .sort((a, b) => a - b);
}

/** Changes that are yet to be made, and where they keep the old files. */
export interface Backup {
  changes: FileChange[];
  kept?: string;
}

/** Copies files, byte for byte, to a new folder in `earlier/NAME/`. */
export function backUp(
  root: string,
  name: string,
  folder: string,
  paths: string[],
): Backup {
  const kept = `earlier/${name}/${Math.max(0, ...versions(root, name)) + 1}`;
  const changes = paths.map((path) => ({
    path: join(root, kept, path),
    data: readFileSync(join(folder, path)),
  }));
  return { changes, kept };
}

/** The only way that an answer is replaced. */
export function replacing(
  workspace: Workspace,
  exercise: Exercise,
  files: Files,
  savedAt?: number,
): Backup {
  const folder = workspace.folder(exercise);
  const old = answerPaths(folder);
  const { changes, kept }: Backup = isWork(
    exercise,
    workspace.read(exercise).files,
  )
    ? backUp(workspace.root, exercise.id, folder, old)
    : { changes: [] };
  // Removed first, since kite.ts and Kite.ts are one file on some disks.
  for (const path of old) {
    if (!(path in files)) changes.push({ path: join(folder, path) });
  }
  changes.push(
    ...inFolder(folder, files).map((each) => ({ ...each, savedAt })),
  );
  return { changes, kept };
}

/** Did the student write any of this? A comment counts. */
function isWork({ starter }: Exercise, files: Files): boolean {
  return Object.keys(files).some((path) => files[path] !== starter[path]);
}

/** Puts back the starter or an earlier version, and says what it did. */
export function reset(
  workspace: Workspace,
  exercise: Exercise,
  version?: string,
): string {
  const { id, label, starter } = exercise;
  const isStarter = version === undefined;
  const files = isStarter ? starter : readVersion(workspace, id, version);
  const what = isStarter ? 'the starter' : `version ${version}`;
  if (sameFiles(files, workspace.read(exercise).files)) {
    return `${id} is already ${what}.`;
  }
  const { changes, kept } = replacing(workspace, exercise, files);
  changeTogether(changes);
  if (!kept) return `${id} is ${what} again.`;
  return (
    `${id} is ${what} again. Your work is kept in ${kept}.\n` +
    `To have it back: node course reset ${label} --to ${kept.split('/')[2]}`
  );
}

function readVersion({ root }: Workspace, id: string, version: string): Files {
  const known = versions(root, id).map(String);
  if (known.includes(version)) {
    return readAnswer(join(root, 'earlier', id, version)).files;
  }
  throw new InputError(
    known.length === 0
      ? `${id} has no earlier versions.`
      : `${id} has no version "${version}". It has: ${known.join(', ')}.`,
  );
}
