// Shows an author that their exercise can be marked, and where it is weak.
import type { CheckerClient } from '../../checker/worker/CheckerClient';
import { count } from '../../checker/count';
import type { Exercise, Files } from '../../checker/Course';
import { verdictText } from '../../checker/verdictText';
import { InputError } from '../InputError';
import { smallChanges } from './smallChanges';

type Judge = Pick<CheckerClient, 'check'>;

/** One statement about an exercise. A `fault` means that it cannot be set. */
export interface Finding {
  tone: 'good' | 'fault' | 'note';
  text: string;
  /** Preformatted. */
  detail?: string;
}

const alwaysUnjudged =
  'Comparing sees what public members answer, and what they do to the piece and the board. ' +
  'It cannot see how: a loop is as good as super. A written check can.';

export async function prove(
  exercise: Exercise,
  judge: Judge,
): Promise<Finding[]> {
  const { checks, answers, judging } = exercise;
  const findings = await soundness(exercise, judge);
  const lines = checks.map(({ name, earns }) => name + (earns ? '' : ' *'));
  const guards = checks.every(({ earns }) => earns)
    ? ''
    : ' One with a * earns nothing, but costs if it fails.';
  findings.push({
    tone: checks.length > 0 ? 'good' : 'note',
    text: `It has ${count(checks.length, 'check')}.${guards}`,
    detail: lines.join('\n'),
  });
  if (!hasFault(findings)) {
    findings.push(...(await samples(exercise, judge)));
    findings.push(...(await survivors(exercise, judge)));
  }
  const general = judging.recording
    ? alwaysUnjudged
    : 'Only the checks in checks.ts are used. To compare with the solution too, list ...comparedChecks() among them.';
  for (const text of [...(answers?.unjudged ?? []), general]) {
    findings.push({ tone: 'note', text });
  }
  return findings;
}

export function hasFault(findings: Finding[]): boolean {
  return findings.some(({ tone }) => tone === 'fault');
}

/** No class should get an exercise that nobody can pass, or everybody has. */
export async function refuseUnsound(
  exercise: Exercise,
  judge: Judge,
): Promise<void> {
  const findings = await soundness(exercise, judge);
  const fault = findings.find(({ tone }) => tone === 'fault');
  if (!fault) return;
  throw new InputError(
    `${exercise.id}: ${fault.text} Run prove on it to see more.`,
  );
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

async function survivors(exercise: Exercise, judge: Judge): Promise<Finding[]> {
  const solution = exercise.answers?.solution ?? {};
  const changes = smallChanges(exercise.starter, solution);
  const found: Finding[] = [];
  for (const { file, line, before, after, files } of changes) {
    const { status } = await judge.check(exercise, files);
    if (status !== 'passed') continue;
    found.push({
      tone: 'note',
      text: `With this change to solution/${file}, line ${line}, it would still pass. Is that right?`,
      detail: `- ${before}${after && `\n+ ${after}`}`,
    });
  }
  if (found.length > 0 || changes.length === 0) return found;
  const text = `Of ${count(changes.length, 'small change')} to the solution, none would still pass.`;
  return [{ tone: 'good', text }];
}
