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

/** "a, b, c and 4 more", with semicolons if an item has a comma. */
export function listText(items: string[], most = 5): string {
  const hasComma = items.some((item) => item.includes(','));
  const list = items.slice(0, most).join(hasComma ? '; ' : ', ');
  return items.length > most ? `${list} and ${items.length - most} more` : list;
}

/** By this computer's clock: "2026-03-02 10:41". */
export function timeText(time: number): string {
  // Swedish happens to write dates in the international order.
  return new Date(time).toLocaleString('sv').slice(0, -3);
}
