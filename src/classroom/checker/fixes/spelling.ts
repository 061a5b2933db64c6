export const keywords = (
  'abstract as boolean break case catch class const constructor continue ' +
  'else export extends false for from function if implements import ' +
  'instanceof interface let new null number of override private protected ' +
  'public readonly return satisfies static string super switch this throw ' +
  'true try type typeof undefined void while'
).split(' ');

/**
 * The known words that this one may be a typo for, if no other is nearer.
 * A short word may differ only in its capitals, and a long one by two letters.
 */
export function nearest(word: string, known: Iterable<string>): string[] {
  let best = Infinity;
  let found: string[] = [];
  for (const other of new Set(known)) {
    const length = Math.max(word.length, other.length);
    if (other !== word && other === camelCase(word)) return [other];
    const allowed = length < 3 ? 0 : length < 9 ? 1 : 2;
    if (other === word || other === '') continue;
    if (length - Math.min(word.length, other.length) > allowed) continue;
    const letters = distance(word.toLowerCase(), other.toLowerCase());
    if (letters > allowed) continue;
    // A first letter is seldom wrong, and a capital hardly matters.
    const first = distance(
      word[0]?.toLowerCase() ?? '',
      other[0].toLowerCase(),
    );
    const apart = letters + first / 10 + distance(word, other) / 100;
    if (apart < best) [best, found] = [apart, []];
    if (apart === best) found.push(other);
  }
  return found;
}

/** The one known word that was meant. Between two, it does not guess. */
export function meant(
  word: string,
  known: Iterable<string>,
): string | undefined {
  const found = nearest(word, known);
  return found.length === 1 ? found[0] : undefined;
}

/** Python's turn_if_clear is turnIfClear here. */
export function camelCase(name: string): string {
  return name.replace(/(?<=[a-z])_([a-z])/g, (_, first) => first.toUpperCase());
}

export function differInCapitals(a: string, b: string): boolean {
  return a !== b && a.toLowerCase() === b.toLowerCase();
}

export function spellingWords(typed: string, right: string): string {
  const words = `${typed} should be ${right}`;
  return differInCapitals(typed, right) ? `${words} (capitals count)` : words;
}

/** How many letters must be added, dropped, changed or swapped. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const isSwap = i > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        rows[i - 1][j] + 1,
        row[j - 1] + 1,
        rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1),
        isSwap ? rows[i - 2][j - 2] + 1 : Infinity,
      );
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}
