// What the checker's worker does for the author of an exercise.
import { failureKey, needsCode } from '../isAttempt';
import type { Checker } from '../Checker';
import { transpile } from '../compiler/transpile';
import { typeErrors } from '../compiler/typeErrors';
import { judgingFormat } from '../Course';
import type { Files, Judging } from '../Course';
import { playableExports } from '../play/playableExports';
import type { Outline } from '../sandbox/messages';
import { typeProblemText } from '../verdictText';
import { compileExamples } from './examples';
import { mutantsToTry, record } from './record';
import type { Notes, Parts } from './record';
import { ownerOf } from './Recording';
import type { Recording } from './Recording';
import { examplesFile } from './Scope';

type Problem = { problem: string };
type Checked = { outline: Outline; judging: Judging };
export type Prepared = Problem | (Checked & { notes: Notes });

const comparing = /\b(comparedChecks|behavesAsSolution|restAsSolution)\b/;

/** Compiles the checks, records the solution, and sees what the starter fails. */
export async function prepare(
  checker: Checker,
  given: Parts,
): Promise<Prepared> {
  const { starter, solution } = given;
  const program = checker.compiler.open(solution, Object.keys(starter));
  const [error] = given.isProved ? [] : typeErrors(program, solution);
  if (error) return { problem: `solution/${typeProblemText(error)}` };
  const hasChecks = 'checks.ts' in given.written;
  const playable = !hasChecks && playableExports(program).length > 0;

  const written: Files = {};
  for (const [path, text] of Object.entries(given.written)) {
    const compiled = compile(checker, solution, path, text);
    if ('problem' in compiled) return compiled;
    written[path] = compiled.code;
  }
  const parts = { ...given, written };
  const isCompared =
    !hasChecks || Object.values(written).some((code) => comparing.test(code));
  const made = isCompared
    ? await record(checker, parts)
    : withoutRecording(parts);
  if ('problem' in made) return made;
  const { recording, notes } = made;

  let checked = await withChecks(checker, parts, recording);
  if (
    recording &&
    'outline' in checked &&
    dropHolding(recording, checked.outline)
  ) {
    checked = await withChecks(checker, parts, recording);
  }
  if ('problem' in checked) return checked;
  checked.outline.playable ??= playable;
  // Only the author needs the sample answers.
  delete written['answers.ts'];
  return { ...checked, notes };
}

function compile(
  { compiler }: Checker,
  solution: Files,
  path: string,
  text: string,
): Problem | { code: string } {
  if (path === examplesFile) return compileExamples(compiler, solution, text);
  const { code, fault } = transpile(path, text, { removeComments: true });
  return fault ? { problem: fault } : { code };
}

function withoutRecording({ starter, solution, isProved }: Parts): {
  recording?: Recording;
  notes: Notes;
} {
  const [mutants] = isProved ? [[]] : mutantsToTry(starter, solution);
  return { notes: { unjudged: [], unchecked: [], mutants } };
}

/**
 * What a class holds is its own business, unless to hold it is the task: the
 * class gives up its parent, or behaves in the starter just as it should.
 * Returns whether any such rule was dropped.
 */
function dropHolding(recording: Recording, { checks }: Outline): boolean {
  const { structure, members } = recording;
  const gainsBehaviour = (owner: string): boolean =>
    Object.entries(members).some(
      ([member, name]) =>
        member.startsWith(`${owner}.`) &&
        member !== `${owner}.constructor` &&
        checks.some((check) => check.name === name && check.earns),
    );
  recording.structure = structure.filter(
    ({ kind, owner, name }) =>
      kind !== 'holds' ||
      !gainsBehaviour(owner) ||
      structure.some(
        (each) => !each.isWanted && each.owner === owner && each.name === name,
      ),
  );
  return recording.structure.length < structure.length;
}

async function withChecks(
  { compiler, runner }: Checker,
  { starter, solution, written, isProved }: Parts,
  recording?: Recording,
): Promise<Problem | Checked> {
  const judging: Judging = { format: judgingFormat, written };
  if (recording) {
    judging.recording = JSON.stringify(recording);
    judging.exports = exportsByFile(recording);
  }
  const job = { task: 'describe', solution } as const;
  const described = await runner.work<Outline>(job, new Map(), judging);
  if ('error' in described) {
    const files = Object.keys(written).join(' or ');
    return { problem: `${files} cannot be loaded. ${described.error.message}` };
  }
  const outline = described.result;
  outline.needsCode = needsCode(starter, solution);
  if (isProved) return { outline, judging };

  const program = compiler.open(starter, Object.keys(starter));
  const codes =
    'checks.ts' in written
      ? typeErrors(program, starter).map(({ code }) => code)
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
  return { outline, judging };
}

/** Only what some run makes or calls. */
function exportsByFile({
  files,
  actions,
}: Recording): Record<string, string[]> {
  const byFile: Record<string, string[]> = {};
  for (const [name, file] of Object.entries(files)) {
    const isUsed = actions.some(
      (action) => action.on === undefined && ownerOf(action.name) === name,
    );
    if (isUsed) (byFile[file] ??= []).push(name);
  }
  return byFile;
}
