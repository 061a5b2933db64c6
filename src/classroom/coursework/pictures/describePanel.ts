import { count } from '../../checker/count';
import type { BoardPanel } from './BoardPanel';

/** What a panel shows, for someone who cannot see it. */
export function describePanel({ rows, origin }: BoardPanel): string {
  const first = origin ?? { column: 1, row: 1 };
  const cells = rows.filter((row) => !/^[=|]+$/.test(row));
  const inside = cells.map((row) => row.replace(/^\|+|\|+$/g, ''));

  const placesOf = (symbols: string): string[] =>
    inside.flatMap((row, down) => {
      const columns = [...row].flatMap((symbol, right) =>
        symbols.includes(symbol) ? first.column + right : [],
      );
      if (columns.length === 0) return [];
      const word = columns.length === 1 ? 'column' : 'columns';
      return `row ${first.row + down}, ${word} ${columns.join(', ')}`;
    });
  const sentence = (name: string, symbols: string): string[] => {
    const places = placesOf(symbols);
    return places.length > 0 ? [`${name}: ${places.join('; ')}.`] : [];
  };

  const width = Math.max(0, ...inside.map((row) => row.length));
  return [
    `${count(inside.length, 'row')} of ${count(width, 'cell')}.`,
    ...[...'1234'].flatMap((number) => sentence(`s${number}`, number)),
    ...sentence('Squares', '@'),
    ...sentence('Not allowed there', 'X'),
    ...sentence('Fixed', '#O'),
    cells.some((row) => row.startsWith('|')) && 'The wall is on the left.',
    cells.some((row) => row.endsWith('|')) && 'The wall is on the right.',
    rows.some((row) => row.includes('=')) && 'The floor is below.',
  ]
    .filter(Boolean)
    .join(' ');
}
