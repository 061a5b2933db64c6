// The commands `list`, `hint` and `solution`.
import type { Exercise } from '../../checker/Course';
import { InputError } from '../../coursework/InputError';
import { withSandbox } from '../sandbox/Sandbox';
import { resumeAt, statusOf, checkAllOnce } from './judge';
import { exerciseNamed } from './names';
import { Bookmark } from './Bookmark';
import { paint } from '../terminal/colour';
import { askYesNo, print } from '../terminal/print';
import {
  hintTexts,
  exerciseListText,
  whyNoSolution,
  progressText,
  solutionText,
} from './words';
import type { Workspace } from './Workspace';

export async function list(workspace: Workspace): Promise<void> {
  const statuses = await checkAllOnce(workspace);
  const current = resumeAt(statuses, new Bookmark(workspace.root).current);
  print(`${exerciseListText(statuses, current)}\n\n${progressText(statuses)}`);
}

export async function hint(
  workspace: Workspace,
  name: string | undefined,
  all = false,
): Promise<void> {
  const exercise = await namedOrCurrent(workspace, name);
  const bookmark = new Bookmark(workspace.root);
  bookmark.openHint(exercise);
  const count = all ? exercise.hints.length : bookmark.hintsSeen(exercise);
  const parts = [paint('heading', exercise.id), ...hintTexts(exercise, count)];
  if (count < exercise.hints.length) {
    parts.push(`For the next hint: node course hint ${exercise.label}`);
  }
  print(parts.join('\n\n'));
}

export async function solution(
  workspace: Workspace,
  name: string | undefined,
  yes = false,
): Promise<void> {
  // Whoever has just passed in `watch` means that exercise, not the next.
  const { current } = new Bookmark(workspace.root);
  const last = workspace.exercises.find(({ id }) => id === current);
  const exercise = await namedOrCurrent(workspace, name ?? last?.id);
  if (!exercise.answers) throw new InputError(whyNoSolution(exercise));
  const hasPassed = (): Promise<boolean> =>
    withSandbox(workspace, async (sandbox) => {
      return (await statusOf(workspace, sandbox, exercise)) === 'passed';
    });
  const question = `${exercise.id} has not passed yet. Show its solution?`;
  if (yes || (await hasPassed()) || (await askYesNo(question))) {
    print(`${paint('heading', exercise.id)}\n\n${solutionText(exercise)}`);
  } else {
    print(
      `Not shown. For a hint: node course hint ${exercise.label}\n` +
        'To see the solution without being asked, add --yes.',
    );
    process.exitCode = 1;
  }
}

async function namedOrCurrent(
  workspace: Workspace,
  name?: string,
): Promise<Exercise> {
  if (name !== undefined) return exerciseNamed(workspace.course, name);
  const { current } = new Bookmark(workspace.root);
  return resumeAt(await checkAllOnce(workspace), current);
}
