import type { Comparison, Verdict } from './compare';

const verdicts: Record<Verdict, (step: string) => string> = {
  same: (step) => `Your project is the same as ${step}.`,
  differs: (step) => `Your project works, but differs from ${step}.`,
  playsDifferently: (step) =>
    `Your project runs, but does not play as ${step} does. ` +
    'Unless you meant that, it is broken.',
  broken: (step) =>
    `Your project is broken, as of ${step}. Start with the first fault above.`,
};

/** The verdict comes last, where the eye is when the printing stops. */
export function report(comparison: Comparison, number: number): string {
  const sections = comparison.sections.map(
    ({ title, lines }) => `${title}:\n${lines.join('\n').replace(/^/gm, '  ')}`,
  );
  const verdict = verdicts[comparison.verdict](`step ${number}`);
  return printable([...sections, verdict].join('\n\n'));
}

/** A file's text must not be able to give orders to the terminal. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}
