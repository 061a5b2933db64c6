import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { HandIn, SavedAnswer } from '../../coursework/handIn';
import { pairAnswers } from '../../coursework/merge';
import { changeTogether } from '../disk';
import type { FileChange } from '../disk';
import { printPlain } from '../terminal/print';
import { replacing } from './earlier';
import { readHandInAt } from './submission';
import type { Workspace } from './Workspace';
import { savingAuthorId } from './layout';

/**
 * Brings a hand-in's answers into the workspace. Clocks can be wrong, so an
 * answer that is replaced is always kept, and the student is always told.
 */
export async function loadHandIn(
  workspace: Workspace,
  path: string,
  replace = false,
): Promise<void> {
  const handIn = await readHandInAt(path);
  const pairs = pairAnswers(handIn, workspace.exercises, (id) =>
    answerToReplace(workspace, handIn, id),
  );
  const changes: FileChange[] = [];
  const outcomes = pairs.map(({ id, exercise, theirs, mine, age }) => {
    if (!exercise) {
      return [
        'not loaded',
        `${id}: this workspace does not have that exercise`,
      ];
    }
    if (age === 'same') return ['the same', id];
    if (mine && age === 'older' && !replace) {
      return ['left alone', `${id}: newer here (${timeText(mine.changedAt)})`];
    }
    const plan = replacing(workspace, exercise, theirs.files, theirs.changedAt);
    changes.push(...plan.changes);
    const { kept } = plan;
    return ['loaded', kept ? `${id}: what was here is kept in ${kept}` : id];
  });
  // On another computer, the next hand-in is then known to be the same student's.
  if (handIn.authorId) {
    changes.push(...savingAuthorId(workspace.root, handIn.authorId));
  }
  changeTogether(changes);

  printPlain(
    `The hand-in of ${handIn.name}, saved ${timeText(handIn.savedAt)}:\n`,
  );
  for (const [what, why] of outcomes)
    printPlain(`  ${what.padEnd(10)}  ${why}`);
  handIn.leftOut?.forEach((sentence) => printPlain(`  ${sentence}`));
  const any = (wanted: string): boolean =>
    outcomes.some(([what]) => what === wanted);
  if (outcomes.length === 0) printPlain('  It holds only the starters.');
  if (any('left alone')) {
    printPlain(
      '\nTo load those too, add --replace. What is here will be kept.',
    );
  }
  if (any('left alone') || any('not loaded') || handIn.leftOut?.length) {
    process.exitCode = 1;
  }
}

/**
 * Its age is that of the files which loading would lose. So neither a new
 * starter nor half of a load that was killed passes for newer work.
 */
function answerToReplace(
  workspace: Workspace,
  handIn: HandIn,
  id: string,
): SavedAnswer | undefined {
  const exercise = workspace.exercises.find((each) => each.id === id);
  if (!exercise) return;
  const { files } = workspace.read(exercise);
  const safe = [exercise.starter, handIn.exercises[id].files];
  const times = Object.keys(files)
    .filter((path) => safe.every((other) => other[path] !== files[path]))
    .map((path) => statSync(join(workspace.folder(exercise), path)).mtimeMs);
  return { files, changedAt: Math.round(Math.max(-1, ...times)) };
}

function timeText(time: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString('en-GB', style);
}
