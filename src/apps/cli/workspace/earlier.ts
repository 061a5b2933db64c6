import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { sameFiles } from '../../../checker/answerFiles';
import type { Exercise, Files } from '../../../checker/curriculum';
import { UserError } from '../UserError';
import { answerPaths, readAnswer, writeFiles } from './files';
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

/** Copies files, byte for byte, to a new folder. Answers with its path. */
export function keep(
  root: string,
  name: string,
  folder: string,
  paths: string[],
): string {
  const kept = `earlier/${name}/${Math.max(0, ...versions(root, name)) + 1}`;
  for (const path of paths) {
    mkdirSync(dirname(join(root, kept, path)), { recursive: true });
    copyFileSync(join(folder, path), join(root, kept, path));
  }
  return kept;
}

/** The only way that an answer is replaced. Says where the old one is. */
export function replaceAnswer(
  workspace: Workspace,
  exercise: Exercise,
  files: Files,
  changedAt?: number,
): string | undefined {
  const folder = workspace.folder(exercise);
  const old = answerPaths(folder);
  const kept = isWork(exercise, workspace.read(exercise).files)
    ? keep(workspace.root, exercise.id, folder, old)
    : undefined;
  // Removed first, since kite.ts and Kite.ts are one file on some disks.
  for (const path of old) if (!(path in files)) rmSync(join(folder, path));
  writeFiles(folder, files);
  if (changedAt !== undefined) {
    const time = new Date(changedAt);
    Object.keys(files).forEach((p) => utimesSync(join(folder, p), time, time));
  }
  return kept;
}

/** Did the student write any of this? A comment counts. */
export function isWork({ starter }: Exercise, files: Files): boolean {
  return Object.keys(files).some((path) => files[path] !== starter[path]);
}

/** Puts back the starter or an earlier version, and says what it did. */
export function reset(
  workspace: Workspace,
  exercise: Exercise,
  version?: string,
): string {
  const { id, number, starter } = exercise;
  const isStarter = version === undefined;
  const files = isStarter ? starter : readVersion(workspace, id, version);
  const what = isStarter ? 'the starter' : `version ${version}`;
  if (sameFiles(files, workspace.read(exercise).files)) {
    return `${id} is already ${what}.`;
  }
  const kept = replaceAnswer(workspace, exercise, files);
  if (!kept) return `${id} is ${what} again.`;
  return (
    `${id} is ${what} again. Your work is kept in ${kept}.\n` +
    `To have it back: node course reset ${number} --to ${kept.split('/')[2]}`
  );
}

function readVersion({ root }: Workspace, id: string, version: string): Files {
  const known = versions(root, id).map(String);
  if (known.includes(version)) {
    return readAnswer(join(root, 'earlier', id, version)).files;
  }
  throw new UserError(
    known.length === 0
      ? `${id} has no earlier versions.`
      : `${id} has no version "${version}". It has: ${known.join(', ')}.`,
  );
}
