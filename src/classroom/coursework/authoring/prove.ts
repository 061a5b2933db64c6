// Shows an author that their exercise can be marked, and where it is weak.
import type { CheckerClient } from '../../checker/worker/CheckerClient';
import {
  mutantDiff,
  spreadOut,
  withMutant,
} from '../../checker/comparison/Mutant';
import { count } from '../../checker/count';
import type { Exercise, Files } from '../../checker/Course';
import { verdictText } from '../../checker/verdictText';
import { InputError } from '../InputError';
import { missingPictures } from './pictureFiles';
import { rubricMarks } from './rubric';

export type Judge = Pick<CheckerClient, 'check' | 'ask'>;

/** One statement about an exercise. A `fault` means that it cannot be set. */
export interface Finding {
  tone: 'good' | 'fault' | 'question' | 'note';
  text: string;
  /** Preformatted. */
  detail?: string;
}

const mostMutants = 60;

export async function prove(
  exercise: Exercise,
  judge: Judge,
): Promise<Finding[]> {
  if (exercise.isProject) {
    return [...(await proveProject(exercise, judge)), ...pictures(exercise)];
  }
  const { checks, answers, judging } = exercise;
  const findings = await soundness(exercise, judge);
  const lines = checks.map(({ name, earns }) => name + (earns ? '' : ' *'));
  const guards = checks.every(({ earns }) => earns)
    ? ''
    : ' A check with a * earns nothing, but costs if it fails.';
  findings.push({
    tone: checks.length > 0 ? 'good' : 'note',
    text: `It has ${count(checks.length, 'check')}.${guards}`,
    detail: lines.join('\n'),
  });
  const isSound = !hasFault(findings);
  // A written check may judge what comparing cannot.
  const tone = 'checks.ts' in judging.written ? 'note' : 'fault';
  for (const text of answers?.unchecked ?? []) findings.push({ tone, text });
  if (isSound) findings.push(...(await samples(exercise, judge)));
  for (const more of [unreached, questions]) {
    if (!hasFault(findings)) findings.push(...(await more(exercise, judge)));
  }
  findings.push(...pictures(exercise));
  for (const text of answers?.unjudged ?? [])
    findings.push({ tone: 'note', text });
  if (!judging.recording) {
    findings.push({
      tone: 'note',
      text: 'Only the checks in checks.ts are used. To compare with the solution too, list ...comparedChecks() among them.',
    });
  }
  return findings;
}

export function proofSummary(findings: Finding[]): string {
  if (hasFault(findings)) return 'It is not ready.';
  const open = findings.filter(({ tone }) => tone === 'question').length;
  if (open === 0) return 'It is ready.';
  return (
    `It can be set, but look at ${count(open, 'question')} first. ` +
    'If a change is wrong, add calls that show it to examples.ts.'
  );
}

export function hasFault(findings: Finding[]): boolean {
  return findings.some(({ tone }) => tone === 'fault');
}

/** No class should get an exercise that nobody can pass, or everybody has. */
export async function refuseUnsound(
  exercise: Exercise,
  judge: Judge,
): Promise<void> {
  const look = exercise.isProject ? proveProject : soundness;
  const findings = await look(exercise, judge);
  const fault = findings.find(({ tone }) => tone === 'fault');
  if (!fault) return;
  throw new InputError(`${exercise.id}: ${fault.text} Prove it to see more.`);
}

/** There is no solution to try. But nobody should begin with a broken starter. */
async function proveProject(
  exercise: Exercise,
  judge: Judge,
): Promise<Finding[]> {
  const { starter, rubric = [] } = exercise;
  const verdict = await judge.check(exercise, starter);
  const { typeErrors, error, checks } = verdict;
  const detail = verdictText(verdict);
  const start: Finding =
    typeErrors.length > 0 || error
      ? { tone: 'fault', text: 'The starter does not compile and run.' }
      : checks.some(({ status }) => status !== 'passed')
        ? { tone: 'note', text: 'The starter compiles, but fails a check.' }
        : { tone: 'good', text: 'The starter compiles and runs.' };
  const marks = count(rubricMarks(rubric), 'mark');
  return [
    {
      tone: 'good',
      text: `It is an open project: it has no solution, and you mark it. Its rubric has ${count(rubric.length, 'line')}, for ${marks}.`,
      detail: rubric.map(({ name }) => name).join('\n'),
    },
    { ...start, detail },
    {
      tone: 'note',
      text: `Students may add, rename and delete any file but ${Object.keys(starter)[0]}.`,
    },
  ];
}

async function soundness(exercise: Exercise, judge: Judge): Promise<Finding[]> {
  const verdict = await judge.check(exercise, exercise.answers?.solution ?? {});
  if (verdict.status === 'untouched') {
    return [
      { tone: 'fault', text: 'The solution is the same as the starter.' },
    ];
  }
  return [
    exercise.checks.some(({ earns }) => earns)
      ? { tone: 'good', text: 'The starter fails.' }
      : {
          tone: 'fault',
          text: 'The starter passes every check, so there is nothing to mark.',
        },
    verdict.status === 'passed'
      ? { tone: 'good', text: 'The solution passes.' }
      : {
          tone: 'fault',
          text: 'The solution fails.',
          detail: verdictText(verdict),
        },
  ];
}

async function samples(exercise: Exercise, judge: Judge): Promise<Finding[]> {
  const { right = [], wrong = [] } = exercise.answers ?? {};
  const faults: Finding[] = [];
  const all: { name: string; files: Files; says?: string }[] = [
    ...right,
    ...wrong,
  ];
  for (const { name, files, says } of all) {
    const verdict = await judge.check(exercise, files);
    const detail = verdictText(verdict);
    const fault = (what: string): unknown =>
      faults.push({
        tone: 'fault',
        text: `The sample "${name}" ${what}.`,
        detail,
      });
    if (says === undefined) {
      if (verdict.status !== 'passed') fault('is meant to be right, but fails');
    } else if (verdict.status === 'passed')
      fault('is meant to be wrong, but passes');
    else if (!detail.includes(says)) fault(`fails, but does not say "${says}"`);
  }
  if (faults.length > 0 || all.length === 0) return faults;
  const text = `The samples are judged as they should be: ${right.length} right and ${wrong.length} wrong.`;
  return [{ tone: 'good', text }];
}

function pictures({ readme, hints, answers }: Exercise): Finding[] {
  const texts = [readme, ...hints, answers?.explanation ?? ''];
  return texts.flatMap(missingPictures).map((address) => ({
    tone: 'fault',
    text: `The picture ${address} is not in the exercise's folder. Put it beside README.md.`,
  }));
}

/** A line that no check runs could be anything at all in an answer. */
async function unreached(exercise: Exercise, judge: Judge): Promise<Finding[]> {
  const solution = exercise.answers?.solution ?? {};
  const places = await judge.ask('unreachedLines', exercise, solution);
  if (places.length === 0) {
    return [
      { tone: 'good', text: 'Every line that the solution adds is reached.' },
    ];
  }
  return places.map(({ file, line }) => ({
    tone: 'fault',
    text:
      `No check reaches solution/${file}, line ${line}. ` +
      'Add calls that reach it to examples.ts, or take it out.',
    detail: solution[file].split('\n')[line - 1].trim(),
  }));
}

async function questions(exercise: Exercise, judge: Judge): Promise<Finding[]> {
  const { solution = {}, mutants = [] } = exercise.answers ?? {};
  const found: Finding[] = [];
  for (const mutant of spreadOut(mutants, mostMutants)) {
    const { status } = await judge.check(
      exercise,
      withMutant(solution, mutant),
    );
    if (status !== 'passed') continue;
    found.push({
      tone: 'question',
      text: `With this change to solution/${mutant.file}, line ${mutant.line}, it still passes. Is it still right?`,
      detail: mutantDiff(solution, mutant),
    });
  }
  const text = 'No small change to the solution still passes.';
  return found.length > 0 ? found : [{ tone: 'good', text }];
}
