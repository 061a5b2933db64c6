// Any other table with headings: Blackboard's, Brightspace's, a school's own.
import { oneLine } from '../text';
import type { NameTable } from './nameLists';
import type { GradebookColumn, OtherGradebook, ReadExport } from './Roster';
import { columnOf, pointsIn } from './Sheet';
import type { Sheet } from './Sheet';

/** As in "Lab 1 [Total Pts: 100 Score] |4471" and "Lab 1 <Numeric MaxPoints:10>". */
const pointsInHeading = /(?:Total Pts|MaxPoints): *([\d.,]*\d)/i;
const accountHeading = /^(e-?mail|user ?name)/i;
/** A mark written in one of these would spoil the import. */
const notForMarks =
  /^(e-?mail.*|user ?name|.*\bid|OrgDefinedId|End-of-Line Indicator|Last Access|Availability)$/i;

export function otherExport(
  sheet: Sheet,
  names: NameTable,
  encoding: OtherGradebook['encoding'],
): ReadExport {
  const { cells, table, rowPlaces, delimiter } = sheet;
  const people = withAccounts(names);
  const columns = columnsForMarks(sheet, names);
  if (names.hasRepeats || columns.length === 0) return { people };
  const places = names.rows.map((row) => rowPlaces[table.indexOf(row)]);
  const rows = places.map((at) => cells[at]);
  const hasNumberLike = (pattern: RegExp): boolean =>
    rows.flat().some((cell) => pattern.test(cell));
  const decimalComma =
    hasNumberLike(/^\d+,\d\d?$/) ||
    (delimiter === ';' && !hasNumberLike(/^\d+\.\d+$/));
  return {
    people,
    gradebook: {
      platform: 'other',
      ...{ rows, columns, cells, places, delimiter, decimalComma, encoding },
    },
  };
}

/** Blackboard's downloads go by username. Brightspace's, after a #, do not. */
function withAccounts({ people, rows, head }: NameTable): ReadExport['people'] {
  const account = columnOf(head, accountHeading);
  const username = columnOf(head, /^username$/i);
  const isBlackboard = columnOf(head, /\|\d+$|^Last Access$/) >= 0;
  return people.map((person, at) => {
    const cell = (column: number): string => oneLine(rows[at][column] ?? '');
    const listed = account < 0 ? person : { ...person, account: cell(account) };
    if (username < 0 || !isBlackboard) return listed;
    return { ...listed, platform: 'Blackboard', id: cell(username) };
  });
}

function columnsForMarks(
  { table, columnPlaces }: Sheet,
  { head, rows, nameColumns }: NameTable,
): GradebookColumn[] {
  // Google Classroom has the points in a row under the headings.
  const points = table
    .slice(table.indexOf(head) + 1, table.indexOf(rows[0]))
    .find((row) => row.some((cell) => /^\s*points\b/i.test(cell)));
  return head.flatMap((cell, at) => {
    const heading = oneLine(cell, 300);
    if (!heading || nameColumns.includes(at) || notForMarks.test(heading)) {
      return [];
    }
    const possible = pointsInHeading.exec(heading)?.[1] ?? points?.[at];
    return { heading, at: columnPlaces[at], outOf: pointsIn(possible) };
  });
}
