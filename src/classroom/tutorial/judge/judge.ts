import type { Files } from '../../checker/Course';
import type { TypeProblem } from '../../checker/Verdict';
import { changedFiles } from './differences';
import { entry, pageScript } from './markup';
import { modulesFrom } from './modulesFrom';
import { lackedByClasses } from './outline';
import { firstDifference, otherLooks } from './playing';
import type { Visit } from './fake/messages';
import { codeIn, remark, specsOf } from './project';
import type { Judgement, StepOutcome, Remark, Step } from './project';
import type { ProjectRunner, RunLog } from './ProjectRunner';
import { examineSettings } from './settings';
import { visitsTo } from './visits';

/** Looks at the settings, the types, the tests and the game, in that order. */
export async function judgeProject(
  runner: ProjectRunner,
  yours: Files,
  step: Step,
  typeErrors: TypeProblem[],
): Promise<Judgement> {
  const { faults, doubts } = examineSettings(yours, step.files);
  const script = pageScript(yours);
  if (typeof script === 'string') faults.push(script);
  const own = await test(runner, yours);
  const judgement: Judgement = {
    step: step.number,
    outcome: 'broken',
    isDone: false,
    challenges: [],
    typeErrors,
    remarks: [
      ...remark('The set-up', faults),
      ...remark('Your tests that fail', firstFew(own.failures)),
    ],
    tests: own.tests,
    differences: changedFiles(yours, step.files),
  };
  if (typeErrors.length > 0 || judgement.remarks.length > 0) return judgement;

  const lacks = lackedBy(yours, step.files);
  const unfinished = remark(
    `What step ${step.number} has, and you lack`,
    lacks,
  );
  const found = (outcome: StepOutcome, remarks: Remark[]): Judgement => ({
    ...judgement,
    outcome,
    remarks: [...unfinished, ...remarks],
  });
  // The step's tests too, since the reader's copy may have a typo in it.
  const specs = codeIn(step.files, 'spec');
  const ours = await test(runner, { ...codeIn(yours, 'src'), ...specs });
  if (ours.failures.length > 0) {
    const title = `Tests of step ${step.number} that fail`;
    // These places are in the step's copy, and not in the reader's.
    const failures = ours.failures.map((text) =>
      text.replace(/^spec\/\S+:\d+: /m, ''),
    );
    return found('broken', remark(title, firstFew(failures)));
  }

  const visits = visitsTo(yours['index.html'], step.queries);
  const game = await play(runner, yours, visits);
  const gaps = [...own.gaps, ...ours.gaps, ...game.flatMap((g) => g.gaps)];
  const beyond = [...new Set(gaps)].map(
    (name) => `It uses ${name}, which only the real browser or Jest has.`,
  );
  const unsure = remark('What cannot be judged here', [...doubts, ...beyond]);
  const error = game.find((each) => each.error)?.error;
  if (error && gaps.length > 0) return found('unsure', unsure);
  if (error) return found('broken', remark('The page stops', [error]));

  let parting: string[] | undefined;
  for (const { of, files } of [{ ...step, of: [] }, ...step.challenges]) {
    const html = files['index.html'];
    const right = await play(runner, files, visitsTo(html, step.queries));
    const difference = firstDifference(visits, game, right);
    parting ??= difference;
    if (difference.length > 0) continue;

    const title = "How it looks (- is yours, + is the tutorial's)";
    const looks = remark(title, otherLooks(game, right));
    const differences = changedFiles(yours, files);
    let outcome: StepOutcome = differences.length > 0 ? 'differs' : 'same';
    if (looks.length > 0) outcome = 'looksDifferent';
    if (unsure.length > 0) outcome = 'unsure';
    const isDone = lacks.length === 0;
    const rest = { isDone, challenges: of, differences };
    return { ...found(outcome, [...unsure, ...looks]), ...rest };
  }
  if (game.some((each) => each.gaps.length)) return found('unsure', unsure);
  const title = 'Both games were given the same keys';
  return found('playsDifferently', remark(title, parting ?? []));
}

/** What the step has that neither its tests nor its game would show. */
export function lackedBy(yours: Files, ours: Files): string[] {
  const isInline = (files: Files): boolean =>
    Object(pageScript(files)).isInline;
  const specs = specsOf(ours).filter((path) => !(path in yours));
  return [
    ...lackedByClasses(loadedByPage(yours), loadedByPage(ours)),
    ...specs.map((path) => `There is no ${path}.`),
    ...(isInline(ours) && !isInline(yours)
      ? ['index.html does not have the import inside its script.']
      : []),
  ];
}

/** The files, with the page's own script among them. */
function withEntry(files: Files): Files {
  const script = pageScript(files);
  return { ...files, [entry]: typeof script === 'string' ? '' : script.code };
}

function loadedByPage(given: Files): Files {
  const files = withEntry(given);
  const paths = [...modulesFrom(entry, files).keys()];
  return Object.fromEntries(paths.map((path) => [path, files[path]]));
}

async function play(
  runner: ProjectRunner,
  files: Files,
  visits: Visit[],
): Promise<RunLog[]> {
  const recordings: RunLog[] = [];
  for (const visit of visits) {
    recordings.push(await runner.run(withEntry(files), { path: entry, visit }));
    if (recordings.at(-1)?.error) break;
  }
  return recordings;
}

async function test(
  runner: ProjectRunner,
  files: Files,
): Promise<{ failures: string[]; gaps: string[]; tests?: Judgement['tests'] }> {
  const runs: RunLog[] = [];
  for (const path of specsOf(files)) {
    const run = await runner.run(files, { path });
    const stopped = run.error ? [`● ${path}\n${run.error}`] : [];
    // Where the sandbox lacks something, a failure proves nothing.
    const failures = run.gaps.length > 0 ? [] : [...run.failures, ...stopped];
    runs.push({ ...run, failures });
  }
  const failures = runs.flatMap((run) => run.failures);
  const tests = {
    passed: runs.reduce((sum, { passed }) => sum + passed, 0),
    failed: failures.length,
    output: runs.flatMap(({ printed }) => printed).join('\n'),
  };
  const gaps = runs.flatMap((run) => run.gaps);
  return { failures, gaps, ...(runs.length > 0 && { tests }) };
}

/** One typo can cause a hundred complaints, and the first is the clue. */
function firstFew(faults: string[]): string[] {
  const different = [...new Set(faults)];
  const more = different.length - 6;
  return more > 0
    ? [...different.slice(0, 6), `…and ${more} more.`]
    : different;
}
