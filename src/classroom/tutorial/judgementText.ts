import { remark } from './judge/project';
import type { Judgement, StepOutcome, Remark } from './judge/project';
import { printable } from '../checker/verdictText';

const sentences: Record<StepOutcome, (step: string) => string> = {
  same: (step) => `Your project is the same as ${step}.`,
  differs: (step) => `Your project works, but differs from ${step}.`,
  looksDifferent: (step) =>
    `Your project runs, but does not play as ${step} does: it moves the ` +
    'same, and looks different. If you meant that, go on.',
  unsure: (step) =>
    `This check cannot tell whether your project does what ${step} does. ` +
    'Try it yourself.',
  playsDifferently: (step) =>
    `Your project runs, but does not play as ${step} does. ` +
    'Unless you meant that, it is broken.',
  broken: (step) =>
    `Your project is broken, as of ${step}. Start with the first fault above.`,
};

export function works({ outcome }: Judgement): boolean {
  return outcome === 'same' || outcome === 'differs';
}

export function outcomeText(judgement: Judgement): string {
  const { step, outcome, isDone, challenges } = judgement;
  if (challenges.length === 0) {
    const isShort = works(judgement) && !isDone;
    const more = isShort ? ' The step is not finished: see what you lack.' : '';
    return sentences[outcome](`step ${step}`) + more;
  }
  const kept = `the challenge of step ${challenges.join(' and that of step ')}`;
  return works(judgement)
    ? `Your project works, as step ${step} does with ${kept} kept.`
    : `${sentences[outcome](`step ${step}`)} It keeps ${kept}.`;
}

/** All that was found, the type errors as `npm run check` words them. */
export function remarksOf(judgement: Judgement): Remark[] {
  const { typeErrors, remarks, differences } = judgement;
  const errors = typeErrors
    .slice(0, 8)
    .map(
      ({ file, line, column, code, message }) =>
        `${file}(${line},${column}): error TS${code}: ${message}`,
    );
  return [...remark('Type errors', errors), ...remarks, ...differences];
}

/** The outcome comes last, where the eye is when the printing stops. */
export function judgementText(judgement: Judgement): string {
  const sections = remarksOf(judgement).map(
    ({ title, lines }) => `${title}:\n${lines.join('\n').replace(/^/gm, '  ')}`,
  );
  return printable([...sections, outcomeText(judgement)].join('\n\n'));
}
