// Recognises Canvas's gradebook export and Moodle's grading worksheet.
import { participant } from '../download/platformNames';
import { oneLine } from '../text';
import type { Gradebook, Person } from './Roster';

type Table = string[][];

interface Recognised {
  people: Omit<Person, 'key'>[];
  gradebook: Gradebook;
}

export function canvasExport(
  table: Table,
  delimiter: string,
): Recognised | undefined {
  const columnOf = (row: string[], heading: RegExp): number =>
    row.findIndex((cell) => heading.test(cell.trim()));
  const top = table.findIndex((row) =>
    [/^(Student|LastName)$/i, /^ID$/i, /^Section$/i].every(
      (heading) => columnOf(row, heading) >= 0,
    ),
  );
  if (top < 0) return;
  const [headings, ...below] = table.slice(top);
  const [name, first, id, section] = [
    /^(Student|LastName)$/i,
    /^FirstName$/i,
    /^ID$/i,
    /^Section$/i,
  ].map((heading) => columnOf(headings, heading));
  const isStudent = (row: string[]): boolean => /^\d+$/.test(row[id].trim());
  const rows = below.filter(isStudent);
  const between = below.slice(0, rows.length ? below.indexOf(rows[0]) : 0);
  const points = between.find((row) => row[name].trim());
  const assignments = headings.flatMap((heading, column) => {
    if (column <= section || !/\(\d+\)\s*$/.test(heading)) return [];
    const outOf = numberIn(points?.[column] ?? '') || undefined;
    return { heading: oneLine(heading, 300), column, outOf };
  });
  // A school's own list may have those three headings, with other ids.
  const isCanvas = points || assignments.length || /SIS /.test(`${headings}`);
  if (!isCanvas) return;

  const people = rows.map((row) => {
    const sortable = oneLine(
      first < 0 ? row[name] : `${row[name]}, ${row[first]}`,
    );
    const platform = 'Canvas' as const;
    return { name: sortable, sortable, platform, id: row[id].trim() };
  });
  const kept = range(name, section + 1);
  const numbers = below.flatMap((row) => row.slice(section + 1));
  return {
    people,
    gradebook: {
      platform: 'Canvas',
      head: [headings, ...between],
      rows,
      assignments,
      kept,
      personal: kept,
      delimiter: delimiter === ';' ? ';' : ',',
      // Canvas reads a decimal comma only between semicolons.
      decimalComma:
        delimiter === ';' && !numbers.some((cell) => /^\d+\.\d\d?$/.test(cell)),
    },
  };
}

/** Its headings are in the teacher's language, so this goes by the cells. */
export function moodleWorksheet(table: Table): Recognised | undefined {
  const wordOf = ([cell]: string[]): string | undefined =>
    /^(\D+)\d+$/.exec(cell.trim())?.[1];
  const isWide = (row: string[]): boolean => row.filter(Boolean).length > 2;
  const wide = table.filter(isWide);
  const word = wide.map(wordOf).filter(Boolean).at(-1);
  const rows = wide.filter((row) => word && wordOf(row) === word);
  const headings = wide[wide.indexOf(rows[0]) - 1];
  if (!word || !headings) return;

  const cells = (column: number): string[] =>
    rows.map((row) => row[column]?.trim() ?? '');
  const isYesNo = (column: number): boolean =>
    new Set(cells(column)).size <= 2 &&
    cells(column).every((cell) => /^[\p{L}\p{M}]{1,6}$/u.test(cell));
  const isModified = (column: number): boolean =>
    /[)）]\s*$/.test(headings[column] ?? '') ||
    cells(column).every((cell) => /^-$|\d[:.h]\d\d/.test(cell));
  const isMaximum = (column: number): boolean =>
    new Set(cells(column).map(numberIn)).size === 1 &&
    numberIn(cells(column)[0]) > 0 &&
    cells(column - 1).every((cell) => /^-?$/.test(cell) || numberIn(cell) >= 0);
  const columns = range(0, headings.length);
  const yesNos = columns.filter((at) => isYesNo(at) && isModified(at + 1));
  if (yesNos.length === 0 && !participant.test(word)) return;

  // A marking workflow puts its state between the maximum and Yes or No.
  const maximumBefore = (at: number): number | undefined =>
    [at - 1, at - 2].find((column) => column > 1 && isMaximum(column));
  const unlocked = yesNos.find(maximumBefore);
  const maximum = unlocked && maximumBefore(unlocked);
  const modified = columns.filter(isModified).at(-1) ?? headings.length;
  const grade = maximum ? maximum - 1 : headings.length;
  const [most] = cells(grade + 1);
  return {
    people: rows.map((row) => ({
      // In blind marking the column of names may be missing.
      name: oneLine((!/^e?sta[td]/i.test(headings[1]) && row[1]) || row[0]),
      platform: 'Moodle',
      id: row[0].replace(/\D/g, ''),
      groups: row.slice(2, grade),
    })),
    gradebook: {
      platform: 'Moodle',
      head: [headings],
      rows,
      assignments: maximum
        ? [{ heading: headings[grade], column: grade, outOf: numberIn(most) }]
        : [],
      // The comments, which come last, would replace those in Moodle.
      kept: range(0, modified + 1),
      personal: [...range(1, grade), ...range((unlocked ?? 0) + 2, modified)],
      unlocked,
      hasGroups: headings.some((cell) => /^(gro?up|groep|групп)/i.test(cell)),
      delimiter: ',',
      decimalComma: /,\d\d?$/.test(most),
    },
  };
}

/** Reads 1,000.50 and 1.000,50 and 20,00. NaN if it is no number. */
function numberIn(cell: string): number {
  const digits = cell.replace(/[\s']/g, '').replace(/[.,](?=\d{3}[.,])/g, '');
  return /^\d+([.,]\d+)?$/.test(digits) ? +digits.replace(',', '.') : NaN;
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}
