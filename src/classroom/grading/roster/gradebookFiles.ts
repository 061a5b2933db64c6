// Writes a gradebook in the form that its platform's import takes.
import { stringify } from 'csv-stringify/sync';
import { csvText } from '../csv';
import type { OneColumnGradebook, OtherGradebook } from './Roster';

export interface GradebookFile {
  fileName: string;
  content: string | Uint8Array;
}

/** The new cells, by the student's place in the roster. */
export type NewMarks = Map<number, string>;

/** Canvas takes a column with such a title for a total, and drops it. */
export function importableHeading(heading: string): string {
  const dropped =
    /(Current|Final)\s*(?=.*(Score|Points|Grade))|Override\s*(?=.*(Score|Grade))/gi;
  return heading.replace(dropped, '');
}

/** Leaves out every other assignment, and whoever has no new mark. */
export function oneColumnFile(
  gradebook: OneColumnGradebook,
  column: number,
  marks: NewMarks,
  isAnonymous: boolean,
): GradebookFile {
  const { platform, head, rows, kept, personal, delimiter } = gradebook;
  const [headings, ...between] = head;
  const heading =
    platform === 'Canvas'
      ? importableHeading(headings[column])
      : headings[column];
  const marked = rows.flatMap((row, at) => {
    const mark = marks.get(at);
    return mark === undefined ? [] : [withCell(row, column, mark)];
  });
  const hidden = isAnonymous ? personal : [];
  const isKept = (_: string, at: number): boolean =>
    at === column || (kept.includes(at) && !hidden.includes(at));
  const table = [withCell(headings, column, heading), ...between, ...marked]
    .map((row) => row.filter(isKept))
    .filter((row) => row.some(Boolean))
    .map((row) => (platform === 'Moodle' ? row.map(withoutEscapes) : row));
  // A BOM before LastName hides that heading from Canvas.
  const hasBom = !/^LastName$/i.test(table[0][0]);
  return {
    fileName: 'gradebook.csv',
    content: csvText(table, delimiter, hasBom),
  };
}

/** Every other cell is as it was. */
export function wholeFile(
  { cells, places, delimiter, encoding }: OtherGradebook,
  column: number,
  marks: NewMarks,
): GradebookFile {
  const table = [...cells];
  for (const [at, mark] of marks) {
    table[places[at]] = withCell(cells[places[at]], column, mark);
  }
  const text = stringify(table, {
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /\n/,
    bom: encoding !== 'utf-8',
  });
  return encoding === 'utf-16'
    ? { fileName: 'gradebook.xls', content: utf16Bytes(text) }
    : { fileName: 'gradebook.csv', content: text };
}

/** The row may stop short of that column. */
function withCell(row: string[], column: number, cell: string): string[] {
  const length = Math.max(row.length, column + 1);
  return Array.from({ length }, (_, at) =>
    at === column ? cell : (row[at] ?? ''),
  );
}

/** Moodle would take a backslash before a quote for an escape. */
function withoutEscapes(cell: string): string {
  return cell.replace(/\\(?="|$)/g, '\\ ');
}

function utf16Bytes(text: string): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) {
    view.setUint16(2 * at, text.charCodeAt(at), true);
  }
  return new Uint8Array(view.buffer);
}
