import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  handInFileName,
  leftOutOf,
  newAuthorId,
  writeHandIn,
} from '../../coursework/handIn';
import { studentName } from '../../coursework/names';
import { whyAnswer } from '../../checker/why';
import { InputError } from '../../coursework/InputError';
import { changeTogether } from '../disk';
import { Bookmark } from './Bookmark';
import { backUp } from './earlier';
import type { Backup } from './earlier';
import { checkAllOnce } from './judge';
import { readHandInAt } from './submission';
import { printPlain, print } from '../terminal/print';
import { exerciseListText, progressText } from './words';
import type { Workspace } from './Workspace';
import { labelsText } from '../../coursework/selection';
import { savingAuthorId, readSettings } from './layout';

export async function handIn(
  workspace: Workspace,
  typedName: string,
  out?: string,
): Promise<void> {
  const name = studentName(typedName);
  const bookmark = new Bookmark(workspace.root);
  const answers = workspace.exercises.map((exercise) => {
    const saved = workspace.read(exercise);
    const files = bookmark.withFirstPredictions(exercise, saved.files);
    return [exercise.id, { ...saved, files }];
  });
  const exercises = Object.fromEntries(answers);
  const { root } = workspace;
  const { assignment, authorId = newAuthorId() } = readSettings(root) ?? {};
  const work = { name, authorId, assignment, savedAt: Date.now(), exercises };
  const zip = await writeHandIn(work);

  const path = out
    ? resolve(out)
    : join(root, handInFileName(name, assignment));
  const { changes, kept } = await backUpEarlier(workspace, path);
  // Written first, so that a fault of the checker cannot make anyone late.
  changeTogether([
    ...changes,
    ...savingAuthorId(root, authorId),
    { path, data: zip },
  ]);
  if (kept)
    printPlain(`The hand-in that was there before is kept in ${kept}.\n`);
  try {
    await showWhatPasses(workspace);
  } finally {
    leftOutOf(work).forEach((sentence) => printPlain(`\n${sentence}`));
    printPlain(
      `\nThe hand-in of ${name} is ready. Give this file to your teacher:`,
    );
    printPlain(`  ${path}`);
  }
}

/** It may hold work from another computer that was never loaded here. */
async function backUpEarlier(
  { root }: Workspace,
  path: string,
): Promise<Backup> {
  const there = statSync(path, { throwIfNoEntry: false });
  if (!there || (there.isFile() && there.size === 0)) return { changes: [] };
  if (!there.isFile() || !(await readHandInAt(path).catch(() => undefined))) {
    throw new InputError(
      `${path} is there already, and is not a hand-in. ` +
        'Choose another file name with --out.',
    );
  }
  return backUp(root, 'hand-ins', dirname(path), [basename(path)]);
}

async function showWhatPasses(workspace: Workspace): Promise<void> {
  const statuses = await checkAllOnce(workspace);
  print(`${exerciseListText(statuses)}\n\n${progressText(statuses)}`);
  const unanswered = workspace.exercises.filter(
    (exercise) =>
      exercise.why !== '' &&
      statuses.get(exercise) !== 'untouched' &&
      !whyAnswer(workspace.read(exercise).files),
  );
  if (unanswered.length > 0) {
    print(`The WHY question has no answer yet in: ${labelsText(unanswered)}`);
  }
}
