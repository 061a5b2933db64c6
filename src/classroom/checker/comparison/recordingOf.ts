// Packs the runs that are kept as plain data.
import type { Recorder } from './Recorder';
import { rest } from './Recording';
import type { Recording, Run, RunAction, TakenRun } from './Recording';

/** All that comes back from the sandbox. */
export interface Exploration {
  recording: Recording;
  /** The indexes of the mutants that no run tells from the solution. */
  untold: number[];
  /** By member, why a call of it could not be compared. */
  accidents: Record<string, string>;
  /** What is wrong with examples.ts. */
  problem?: string;
}

export function recordingOf(recorder: Recorder, kept: TakenRun[]): Recording {
  const { files, fields, errors, messages, changed, mayShareState } =
    recorder.plan;
  const indexes = new Map<string, number>();
  // Most actions are repeats, and to leave out the hints is slow.
  const keys: Record<string, string> = {};
  const indexOf = (action: RunAction): number => {
    const key = (keys[JSON.stringify(action)] ??= JSON.stringify(
      action,
      withoutHints,
    ));
    if (!indexes.has(key)) indexes.set(key, indexes.size);
    return indexes.get(key) ?? 0;
  };
  const runs = new Map<string, Run>();
  const tried = new Set<string | undefined>();
  for (const { setting, steps, fields } of kept) {
    const packed: Run = {
      ...setting,
      steps: steps.map(({ action, seen }) => [indexOf(action), seen]),
    };
    runs.set(JSON.stringify(packed), packed);
    for (const { action } of steps) {
      for (const member of [action.member, ...(action.others ?? [])])
        tried.add(member);
    }
    for (const { member } of fields.flat()) tried.add(member);
  }
  const members = Object.entries({ ...changed, [rest]: rest });
  return {
    files,
    fields,
    errors,
    messages,
    uses: recorder.coverage.uses,
    members: Object.fromEntries(
      members.filter(([member]) => tried.has(member)),
    ),
    actions: Array.from(indexes.keys(), (key) => JSON.parse(key)),
    runs: [...runs.values()].sort(
      (a, b) =>
        a.steps.length - b.steps.length ||
        a.blockers.length - b.blockers.length,
    ),
    hasSharedState: mayShareState && recorder.sharesState(kept),
    structure: [],
  };
}

/** Leaves out what only the search needed. */
function withoutHints(key: string, value: unknown): unknown {
  if (key === 'limits' && Array.isArray(value)) return;
  const isHint = ['isFree', 'isOptional', 'twin'].includes(key);
  return isHint && typeof value === 'boolean' ? undefined : value;
}
