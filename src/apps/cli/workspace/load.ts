import { sameFiles } from '../../../checker/answerFiles';
import { isWork, replaceAnswer } from './earlier';
import { readHandInFile } from './submission';
import { say } from '../terminal/say';
import type { Workspace } from './Workspace';

/**
 * Brings a hand-in's answers into the workspace. Clocks can be wrong, so an
 * answer that is replaced is always kept, and the student is always told.
 */
export async function load(
  workspace: Workspace,
  zip: string,
  replace = false,
): Promise<void> {
  const handIn = await readHandInFile(zip);
  say(`The hand-in of ${handIn.name}, saved ${timeText(handIn.savedAt)}:\n`);
  const lines: string[] = [];
  const report = (what: string, id: string, why = ''): void => {
    lines.push(what);
    say(`  ${what.padEnd(10)}  ${id}${why && `: ${why}`}`);
  };

  for (const [id, theirs] of Object.entries(handIn.exercises).sort()) {
    const exercise = workspace.exercises.find((each) => each.id === id);
    if (!exercise) {
      report('not loaded', id, 'this workspace does not have that exercise');
      continue;
    }
    if (!isWork(exercise, theirs.files)) continue;
    const ours = workspace.read(exercise);
    const oursIsNewer =
      isWork(exercise, ours.files) && ours.changedAt >= theirs.changedAt;
    if (sameFiles(ours.files, theirs.files)) {
      report('the same', id);
    } else if (oursIsNewer && !replace) {
      report('left alone', id, `newer here (${timeText(ours.changedAt)})`);
    } else {
      const { files, changedAt } = theirs;
      const kept = replaceAnswer(workspace, exercise, files, changedAt);
      report('loaded', id, kept && `what was here is kept in ${kept}`);
    }
  }

  if (lines.length === 0) say('  It holds only the starters.');
  if (lines.includes('left alone')) {
    say('\nTo load those too, add --replace. What is here will be kept.');
  }
  if (lines.includes('left alone') || lines.includes('not loaded')) {
    process.exitCode = 1;
  }
}

function timeText(time: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString('en-GB', style);
}
