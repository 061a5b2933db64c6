import { sameFiles } from '../../checker/answerFiles';
import type { Exercise } from '../../checker/Course';
import type { Verdict } from '../../checker/Verdict';
import { withSandbox } from '../sandbox/Sandbox';
import type { Sandbox } from '../sandbox/Sandbox';
import type { Workspace } from './Workspace';

export type ExerciseStatus = Verdict['status'];
export type Statuses = Map<Exercise, ExerciseStatus>;

export async function statusOf(
  workspace: Workspace,
  sandbox: Sandbox,
  exercise: Exercise,
): Promise<ExerciseStatus> {
  const { files } = workspace.read(exercise);
  // So a new workspace is listed without starting the compiler.
  if (sameFiles(files, exercise.starter)) return 'untouched';
  return (await sandbox.check(exercise.id, files)).status;
}

export async function checkAll(
  workspace: Workspace,
  sandbox: Sandbox,
): Promise<Statuses> {
  const statuses: Statuses = new Map();
  for (const exercise of workspace.exercises) {
    statuses.set(exercise, await statusOf(workspace, sandbox, exercise));
  }
  return statuses;
}

/** For a command that has no other use for a sandbox. */
export function checkAllOnce(workspace: Workspace): Promise<Statuses> {
  return withSandbox(workspace, (sandbox) => checkAll(workspace, sandbox));
}

/** The first that has not passed, from this place on and then round again. */
export function firstToDo(statuses: Statuses, from = 0): Exercise | undefined {
  const all = [...statuses.keys()];
  return [...all.slice(from), ...all].find(
    (exercise) => statuses.get(exercise) !== 'passed',
  );
}

/** Where to carry on, if the student was last at this id. */
export function resumeAt(statuses: Statuses, id?: string): Exercise {
  const all = [...statuses.keys()];
  const place = Math.max(
    0,
    all.findIndex((exercise) => exercise.id === id),
  );
  return firstToDo(statuses, place) ?? all[place];
}
