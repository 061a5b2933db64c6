import type { Path } from './download/Entry';

/** One line of harmless text, from anything that a student could type. */
export function oneLine(text: string, longest = 100): string {
  const line = text
    .normalize()
    .replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim();
  const letters = [...line.slice(0, 2 * longest + 1)];
  return letters.length > longest
    ? `${letters.slice(0, longest - 1).join('')}…`
    : line;
}

export function pathText(path: Path): string {
  return oneLine(path.join('/'), 200) || 'the download';
}

export function withoutZip(name: string): string {
  return name.replace(/\.zip$/i, '');
}

/** In lower case, with no accents or punctuation. */
function wordsOf(name: string): string[] {
  const plain = name.normalize('NFD').replace(/[\u0300-\u036f'’]/g, '');
  return plain.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? [];
}

/** Is each word of `name` in `other`? "Zoë Adams" is in "adamszoe". */
export function isNamedIn(name: string, other: string): boolean {
  const letters = wordsOf(other).join('');
  const words = wordsOf(name);
  return words.length > 0 && words.every((word) => letters.includes(word));
}

/** The same words in any order, perhaps run together as Canvas has them. */
export function isSameName(a: string, b: string): boolean {
  const length = (name: string): number => wordsOf(name).join('').length;
  return length(a) === length(b) && (isNamedIn(a, b) || isNamedIn(b, a));
}

/** "a, b, c and 4 more". */
export function listText(items: string[], most = 5): string {
  const more = items.length - most;
  if (more > 0) return `${items.slice(0, most).join(', ')} and ${more} more`;
  return items.join(', ');
}

/** By this computer's clock: "2026-03-02 10:41". */
export function timeText(time: number): string {
  // Swedish happens to write dates in the international order.
  return new Date(time).toLocaleString('sv').slice(0, -3);
}
