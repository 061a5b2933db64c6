// Recognises Canvas's gradebook export.
import { InputError } from '../../coursework/InputError';
import { oneLine } from '../text';
import { namesUnderHeadings } from './nameLists';
import type { ReadExport } from './Roster';
import { columnOf, pointsIn, range } from './Sheet';
import type { Sheet, Table } from './Sheet';

/** Canvas's own totals, which may end in a year as an assignment does in its id. */
const total = /^(Unposted )?(Current|Final|Override) (Score|Points|Grade) \(/i;
/** Such as 11.0, 4,417 or 1.2E+17. */
const rewrittenNumber = /^\d+([.,]\d+)+$|^[\d.,]+E\+?\d+$/i;

const assignmentId = /\(\d+\)\s*$/;
const needed = {
  Student: /^(Student|LastName)$/i,
  ID: /^ID$/i,
  Section: /^Section$/i,
};

/** Throws an InputError if it is Canvas's, and cannot be used. */
export function canvasExport(sheet: Sheet): ReadExport | undefined {
  const { table, delimiter } = sheet;
  const top = table.findIndex((row) => lackingIn(row).length === 0);
  if (top < 0) {
    refuseCutExport(table);
    return;
  }
  const [headings, ...below] = table.slice(top);
  const name = columnOf(headings, needed.Student);
  const first = columnOf(headings, /^FirstName$/i);
  const id = columnOf(headings, needed.ID);
  const section = columnOf(headings, needed.Section);
  const isStudent = (row: string[]): boolean => /^\d+$/.test(row[id].trim());
  const rows = below.filter(isStudent);
  const damagedId = below
    .map((row) => row[id].trim())
    .find((cell) => rewrittenNumber.test(cell));
  const between = below.slice(0, rows.length ? below.indexOf(rows[0]) : 0);
  const points = between.find((row) => row[name].trim());
  const columns = headings.flatMap((heading, at) => {
    const possible = points?.[at] ?? '';
    if (total.test(heading.trim()) || possible.includes('(')) return [];
    if (at <= section || !assignmentId.test(heading)) return [];
    return { heading: oneLine(heading, 300), at, outOf: pointsIn(possible) };
  });
  // A school's own list may have those three headings, with other ids.
  const isCanvas = points || columns.length || /SIS /.test(`${headings}`);
  if (!isCanvas) return;
  if (damagedId) {
    throw new InputError(
      `A spreadsheet has changed its IDs into numbers such as ${damagedId}. ` +
        'Export it from Canvas again, and use it without saving it.',
    );
  }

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
      columns,
      kept,
      personal: kept,
      delimiter: delimiter === ';' ? ';' : ',',
      // Canvas reads a decimal comma only between semicolons.
      decimalComma:
        delimiter === ';' && !numbers.some((cell) => /^\d+\.\d\d?$/.test(cell)),
    },
  };
}

function lackingIn(row: string[]): string[] {
  return Object.entries(needed)
    .filter(([, heading]) => columnOf(row, heading) < 0)
    .map(([name]) => name);
}

/** Cut down to its names, it is still a roster. Canvas would not import it. */
function refuseCutExport(table: Table): void {
  const [headings = []] = table;
  const lacking = lackingIn(headings);
  const hasSisId = columnOf(headings, /^SIS (User|Login) ID$/i) >= 0;
  const hasAssignment = columnOf(headings, assignmentId) >= 0;
  const hasNoNames = `${lacking}` === 'Student' && !namesUnderHeadings(table);
  const signs = [hasSisId, hasAssignment, hasNoNames].filter(Boolean);
  if (signs.length < 2) return;
  throw new InputError(
    `It is a Canvas export with no ${lacking.join(' or ')} column. ` +
      'Export it again, and keep its columns.',
  );
}
