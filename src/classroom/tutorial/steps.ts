import type { Files } from '../checker/Course';
import type { Step } from './judge/project';
import { applyHunk, parseHunks } from './hunks';
import type { Goal } from './StepVerdict';

/** Something that the text tells the reader to do to a file. */
export interface Instruction {
  verb: 'Create' | 'Replace' | 'Change' | 'Delete';
  path: string;
  /** What is in the fence. Delete has none. */
  code: string;
  /** It is part of a challenge's answer, and not of the step. */
  isChallenge: boolean;
}

/** All that a step says to do. This is far smaller than its files. */
export interface StepPlan {
  title: string;
  goals: Goal[];
  edits: Instruction[];
  /** What it adds to the page's address, as `?matrix`. */
  queries: string[];
}

export function stepsOf(plans: StepPlan[]): Step[] {
  const steps: Step[] = [];
  for (const { title, goals, edits, queries } of plans) {
    const before = steps.at(-1);
    const own = edits.filter(({ isChallenge }) => !isChallenge);
    steps.push({
      number: steps.length + 1,
      title,
      goals,
      earlierGoals: before ? [...before.earlierGoals, ...before.goals] : [],
      files: own.reduce(edited, before?.files ?? {}),
      queries: [...(before?.queries ?? []), ...queries],
    });
  }
  return steps;
}

/** Throws if the edit does not fit exactly. */
export function edited(old: Files, { verb, path, code }: Instruction): Files {
  if (!/^(\w[\w.-]*\/)*\w[\w.-]*$/.test(path)) {
    throw new Error('That is not a plain path inside the project.');
  }
  const exists = Object.hasOwn(old, path);
  if (verb === 'Create' && exists) throw new Error('The file exists already.');
  if (verb !== 'Create' && !exists) throw new Error('There is no such file.');

  const files = { ...old, [path]: code };
  if (verb === 'Delete') delete files[path];
  if (verb === 'Change') {
    files[path] = parseHunks(code).reduce(applyHunk, old[path]);
  }
  return files;
}
