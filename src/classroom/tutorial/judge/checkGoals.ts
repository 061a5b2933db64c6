import type { Files } from '../../checker/Course';
import type { TypeProblem } from '../../checker/Verdict';
import { ProjectSource } from '../goals/source/ProjectSource';
import { sourceChecks } from '../goals/source/sourceChecks';
import type { Goal, GoalResult, TestResults } from '../StepVerdict';
import { CompiledProject } from './CompiledProject';
import { specsOf } from './project';
import type { ProjectRunner } from './ProjectRunner';

export interface GoalReport {
  goals: GoalResult[];
  tests?: TestResults;
}

/** Checks each goal by itself: first in the source, and then by running. */
export async function checkGoals(
  runner: ProjectRunner,
  files: Files,
  goals: Goal[],
  typeErrors: TypeProblem[],
): Promise<GoalReport> {
  const project = new CompiledProject(files);
  await runner.load(project);
  const { tests, testGaps } = await runSpecs(runner, project);
  const source = new ProjectSource(files, typeErrors, tests);
  const failingTests = tests?.failures.map(({ name }) => name) ?? [];

  async function check(goal: Goal): Promise<GoalResult> {
    const { id } = goal;
    const fault = sourceChecks[id]?.(source);
    if (fault) return unmet(goal, fault, id === 'tests-pass' ? testGaps : []);
    const run = await runner.run(project, { task: 'goal', id, failingTests });
    if (!run.failure) return { ...goal, status: 'met' };
    const { about, ...failure } = run.failure;
    failure.place ??= about && source.placeOf(...about);
    return unmet(goal, failure, run.gaps);
  }

  /** With type errors, a name that the sandbox lacks may well be a typo. */
  function unmet(
    goal: Goal,
    failure: Required<GoalResult>['failure'],
    [gap]: string[],
  ): GoalResult {
    if (!gap || typeErrors.length > 0) {
      return { ...goal, status: 'unmet', failure };
    }
    const message = `Your code uses ${gap}, which this check does not have.`;
    return { ...goal, status: 'unsure', failure: { ...failure, message } };
  }

  const results: GoalResult[] = [];
  for (const goal of goals) results.push(await check(goal));
  return { goals: results, tests };
}

/** `testGaps` is empty unless every failure may be the sandbox's own fault. */
async function runSpecs(
  runner: ProjectRunner,
  project: CompiledProject,
): Promise<{ tests?: TestResults; testGaps: string[] }> {
  const paths = specsOf(project.files);
  if (paths.length === 0) return { testGaps: [] };
  const tests: TestResults = { passed: 0, failures: [], output: '' };
  const [printed, gapsOfFailures]: [string[], string[][]] = [[], []];
  for (const path of paths) {
    const run = await runner.runSpec(project, path);
    const stopped = run.failure ? [{ ...run.failure, name: path }] : [];
    const failures = [...run.testFailures, ...stopped];
    tests.passed += run.passed;
    tests.failures.push(...failures);
    printed.push(...run.printed);
    if (failures.length > 0) gapsOfFailures.push(run.gaps);
  }
  tests.output = printed.join('\n');
  const isSure = gapsOfFailures.some((gaps) => gaps.length === 0);
  return { tests, testGaps: isSure ? [] : gapsOfFailures.flat() };
}
