import type { Tone } from '../../checker/verdictText';

/** False for a pipe, a file, or a user who asked for plain text. */
export const isFancy =
  process.stdout.isTTY === true &&
  !process.env.NO_COLOR &&
  process.env.TERM !== 'dumb';

const codes = { heading: 1, quiet: 2, bad: 31, good: 32, note: 33, code: 36 };

/** Word by word, so that a line can be wrapped or scrolled anywhere. */
export function paint(tone: Tone | 'note' | 'code', text: string): string {
  if (!isFancy) return text;
  return text.replace(/\S+/g, `\x1b[${codes[tone]}m$&\x1b[0m`);
}
