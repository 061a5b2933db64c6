// Makes the recording of a solution: plans, puts in probes, and explores.
import type { Checker } from '../Checker';
import { studentFilesOf } from '../compiler/Compiler';
import { parse } from '../compiler/syntax';
import { judgingFormat } from '../Course';
import type { Answers, Files } from '../Course';
import { failureText } from '../../../contract/Failure';
import { withoutWhyAnswer } from '../why';
import { addedLines, taskOf } from './changes';
import { spreadOut } from './Mutant';
import type { Mutant } from './Mutant';
import { mutantsOf } from './mutants';
import { planOf } from './planOf';
import { withProbes } from './probes';
import type { Recording } from './Recording';
import type { Exploration } from './recordingOf';
import { examplesFile } from './Scope';
import { structureOf, structureRules } from './structure';
import { unjudgedIn } from './unjudged';

const mostMutants = { added: 120, given: 60 };

/** The code of an exercise. `written` is checks.ts and the files beside it. */
export interface Parts {
  readme: string;
  starter: Files;
  solution: Files;
  written: Files;
  /**
   * Set for a generated exercise. Its solution is known to compile, and its
   * starter to fail just the checks that earn. It is judged too seldom to be
   * worth making quick to judge.
   */
  isProved?: boolean;
}

export type Notes = Pick<Answers, 'unjudged' | 'unchecked' | 'mutants'>;

/** Here `written` has been compiled. */
export async function record(
  { compiler, runner }: Checker,
  { readme, starter, solution, written, isProved }: Parts,
): Promise<{ problem: string } | { recording: Recording; notes: Notes }> {
  const roots = Object.keys(starter);
  const task = taskOf(readme, starter);
  const before = isProved ? [] : structureOf(compiler.open(starter, roots));
  const program = compiler.open(solution, roots);
  const after = isProved ? [] : structureOf(program);
  const given = roots.map((path) => parse(withoutWhyAnswer(starter[path])));
  const plan = planOf(program, given, task);

  const [added, others] = isProved ? [[], []] : mutantsToTry(starter, solution);
  const { modules, probes } = withProbes(solution, [...added, ...others]);
  const examples = examplesFile in written && {
    [examplesFile]: written[examplesFile],
  };
  const made = await runner.work<Exploration>(
    { task: 'record', plan, probes, keepsAll: !!isProved },
    modules,
    examples ? { format: judgingFormat, written: examples } : undefined,
  );
  if ('error' in made) {
    const { message: headline, place } = made.error;
    return {
      problem: `The solution cannot be tried. ${failureText({ headline, place })}`,
    };
  }
  const { recording, untold, problem } = made.result;
  if (problem) return { problem };

  recording.structure = structureRules(before, after, task);
  const sources = [...studentFilesOf(program).values()];
  const mutants = untold.flatMap((index) => added[index] ?? []);
  return {
    recording,
    notes: { ...unjudgedIn(sources, plan, made.result, task), mutants },
  };
}

/** Those of the lines that the solution adds, and those of the other lines. */
export function mutantsToTry(starter: Files, solution: Files): Mutant[][] {
  const isAdded = addedLines(starter, solution);
  const all = mutantsOf(solution);
  return [
    spreadOut(all.filter(isAdded), mostMutants.added),
    spreadOut(
      all.filter((each) => !isAdded(each)),
      mostMutants.given,
    ),
  ];
}
