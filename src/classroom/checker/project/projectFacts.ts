// What the checker can say of a project. None of it is a mark.
import type ts from 'typescript';
import { isTestFile, rootsOf } from '../answerFiles';
import { mutantDiff, spreadOut, withMutant } from '../comparison/Mutant';
import type { Mutant } from '../comparison/Mutant';
import { mutantsOf } from '../comparison/mutants';
import { emit } from '../compiler/emit';
import { transpile } from '../compiler/transpile';
import type { Exercise, Files } from '../Course';
import { limits, projectLimits } from '../limits';
import type { Runner } from '../sandbox/Runner';
import type { Findings, MutantReport } from '../Verdict';
import { withoutWhyAnswer } from '../why';
import { planProject } from './planProject';
import { checkNames } from './ProjectPlan';
import type { StudentTest } from './ProjectPlan';

/** A mutant whose tests take this many times as long has an endless loop. */
const patience = 4;
/** Steps are counted in tens of thousands, so quick tests may count none. */
const leastSteps = 20_000;

export async function projectFacts(
  runner: Runner,
  exercise: Exercise,
  files: Files,
  program: ts.Program,
  errorCodes: number[],
): Promise<Findings> {
  const { plan, notes } = planProject(program);
  const checks = checkNames(plan).map((name) => ({ name, earns: false }));
  const found = await runner.run(
    { ...exercise, checks },
    files,
    errorCodes,
    plan,
  );
  const { tests } = plan;
  const testsPass = found.checks
    .slice(0, tests.length)
    .every(({ status }) => status === 'passed');
  // A test that fails already would seem to catch every mutant.
  const mutants =
    tests.length > 0 && testsPass && errorCodes.length === 0
      ? await tryMutants(runner, exercise, files, program, tests)
      : undefined;
  return { ...found, notes, ...(mutants && { mutants }) };
}

async function tryMutants(
  runner: Runner,
  exercise: Exercise,
  given: Files,
  program: ts.Program,
  tests: StudentTest[],
): Promise<MutantReport | undefined> {
  const modules = emit(program);
  const plain = await runner.runTests(tests, modules, limits.steps);
  if (!plain.passed) return;

  const files = Object.fromEntries(
    rootsOf(exercise, given)
      .filter((path) => !isTestFile(path))
      .map((path) => [path, withoutWhyAnswer(given[path])]),
  );
  const all = ownMutants(files, exercise.starter);
  const steps = plain.steps + leastSteps;
  const missed: MutantReport['missed'] = [];
  let [tried, stepsLeft] = [0, projectLimits.mutantSteps];
  for (const mutant of affordable(all, files, steps)) {
    if (stepsLeft <= 0) break;
    const { file, line } = mutant;
    const text = withMutant(files, mutant)[file];
    const compiled = transpile(file, text, { removeComments: true });
    if (compiled.fault) continue;
    const changed = new Map(modules).set(file, compiled);
    const run = await runner.runTests(tests, changed, patience * steps);
    tried += 1;
    stepsLeft -= run.steps;
    if (run.passed) {
      missed.push({ file, line, diff: mutantDiff(files, mutant) });
    }
  }
  return { possible: all.length, tried, missed };
}

/** Not of a line that the starter gave, whatever its file is called now. */
function ownMutants(files: Files, starter: Files): Mutant[] {
  const linesOf = (text: string): string[] =>
    text.split('\n').map((line) => line.trim());
  const given = new Set(Object.values(starter).flatMap(linesOf));
  return Object.entries(files).flatMap(([file, text]) => {
    const lines = linesOf(text);
    return mutantsOf({ [file]: text }).filter(
      ({ line }) => !given.has(lines[line - 1]),
    );
  });
}

/** Each has its file compiled again, and takes the tests' steps again. */
function affordable(all: Mutant[], files: Files, steps: number): Mutant[] {
  const { mutants, mutantSteps, mutantCharacters } = projectLimits;
  const lengths = all.map(({ file }) => files[file].length);
  const usualLength = lengths.reduce((a, b) => a + b, 0) / (all.length || 1);
  const most = Math.min(
    mutants,
    mutantSteps / steps,
    mutantCharacters / usualLength,
  );
  return spreadOut(all, Math.ceil(most));
}
