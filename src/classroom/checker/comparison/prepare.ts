// What the checker's worker does for the author of an exercise.
import { failureKey, needsCode } from '../attempts';
import type { Checker } from '../Checker';
import { emit } from '../compiler/emit';
import { parse } from '../compiler/syntax';
import { transpile } from '../compiler/transpile';
import { typeErrors } from '../compiler/typeErrors';
import type { Files, Judging } from '../Course';
import { failureText } from '../../../contract/Failure';
import { playableExports } from '../play/playableExports';
import type { Outline } from '../sandbox/messages';
import { typeProblemText } from '../verdictText';
import { withoutWhyAnswer } from '../why';
import { planOf } from './planOf';
import type { Recording } from './Recording';
import { unjudgedIn } from './unjudged';

/** The code of an exercise. `written` is checks.ts and the files beside it. */
export interface Parts {
  readme: string;
  starter: Files;
  solution: Files;
  written: Files;
  /** Set if the starter is known to fail just the checks that earn. */
  isProved?: boolean;
}

export type Prepared =
  | { problem: string }
  | { outline: Outline; judging: Judging; unjudged: string[] };

const comparing = /\b(comparedChecks|behavesAsSolution|restAsSolution)\b/;

/** Compiles the checks, records the solution, and sees what the starter fails. */
export async function prepare(
  checker: Checker,
  parts: Parts,
): Promise<Prepared> {
  const { compiler, runner } = checker;
  const { starter, solution } = parts;
  const roots = Object.keys(starter);
  const written: Files = {};
  for (const [path, text] of Object.entries(parts.written)) {
    const { code, fault } = transpile(path, text, { removeComments: true });
    if (fault) return { problem: fault };
    written[path] = code;
  }

  const program = compiler.open(solution, roots);
  const [error] = typeErrors(program, solution);
  if (error) return { problem: `solution/${typeProblemText(error)}` };
  let recording: Recording | undefined;
  let unjudged: string[] = [];
  const isPlayable = playableExports(program).length > 0;
  const hasChecks = 'checks.ts' in written;
  if (
    !hasChecks ||
    Object.values(written).some((code) => comparing.test(code))
  ) {
    const before = roots.map((path) => parse(withoutWhyAnswer(starter[path])));
    const plan = planOf(program, before);
    const job = { task: 'record', roots, plan } as const;
    const made = await runner.work<Recording>(job, emit(program));
    if ('error' in made) {
      const { message: headline, place } = made.error;
      return {
        problem: `The solution cannot be tried. ${failureText({ headline, place })}`,
      };
    }
    recording = made.result;
    unjudged = unjudgedIn(program, before, plan, recording, parts.readme);
  }

  const judging: Judging = { format: 1, written };
  if (recording) judging.recording = JSON.stringify(recording);
  const job = { task: 'describe', solution } as const;
  const described = await runner.work<Outline>(job, new Map(), judging);
  if ('error' in described) {
    const files = Object.keys(written).join(' or ');
    return { problem: `${files} cannot be loaded. ${described.error.message}` };
  }
  const outline = { playable: !hasChecks && isPlayable, ...described.result };
  outline.needsCode = needsCode(starter, solution);
  // Only the author needs the sample answers.
  delete written['answers.ts'];
  if (parts.isProved) return { outline, judging, unjudged };

  const codes = hasChecks
    ? typeErrors(compiler.open(starter, roots), starter).map(({ code }) => code)
    : [];
  const found = await runner.run(
    { ...outline, starter, judging },
    starter,
    codes,
  );
  const fails = found.checks.map(({ status }) => status !== 'passed');
  // If only guards tell the starter from the solution, they are the task.
  const hasEarner = outline.checks.some(({ earns }, i) => earns && fails[i]);
  outline.checks.forEach((check, i) => {
    check.earns = fails[i] && (check.earns || !hasEarner);
    check.starterFailure = failureKey(found.checks[i]);
  });
  return { outline, judging, unjudged };
}
