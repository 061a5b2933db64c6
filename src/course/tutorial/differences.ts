import { diffArrays } from 'diff';
import { phrasesOf } from './phrases';
import type { Phrase } from './phrases';

/**
 * How to turn the reader's file into the tutorial's, marked as the
 * tutorial marks a change. Empty if only layout and comments differ.
 */
export function differences(
  path: string,
  yours: string,
  ours: string,
): string[] {
  const yourPhrases = phrasesOf(path, yours);
  const ourPhrases = phrasesOf(path, ours);
  const parts = diffArrays(
    yourPhrases.map(({ words }) => words),
    ourPhrases.map(({ words }) => words),
  );

  const report: string[] = [];
  let line = 0;
  let isParted = true;
  for (const { added, removed, count } of parts) {
    const yourPart = added ? [] : yourPhrases.splice(0, count);
    const ourPart = removed ? [] : ourPhrases.splice(0, count);
    if (added || removed) {
      const place = removed ? `at your line ${yourPart[0].first + 1}` : '';
      const gap = line === 0 ? 'at the top' : `after your line ${line}`;
      if (isParted) report.push(`@@ ${place || gap}`);
      report.push(...quote('-', yours, yourPart), ...quote('+', ours, ourPart));
    }
    isParted = !added && !removed;
    if (!added) line = yourPart[count - 1].last + 1;
  }
  return report;
}

function quote(mark: string, text: string, phrases: Phrase[]): string[] {
  if (phrases.length === 0) return [];
  return text
    .split('\n')
    .slice(phrases[0].first, phrases[phrases.length - 1].last + 1)
    .map((line) => mark + line);
}
