// Finds the names in a table with headings, or in a list with none.
import { oneLine } from '../text';
import type { Person } from './Roster';
import type { Table } from './Sheet';

type Named = Omit<Person, 'key'>;

const headings = {
  given:
    /^(student|legal)?((first|given|fore)(names?)?|vorname|prénom|nombres?|nome|voornaam|имя)$/,
  surname:
    /^(student|legal)?((last|family|sur)(name)?|nachname|familienname|nom(defamille)?|apellidos?|cognome|achternaam|фамилия)$/,
  whole:
    /^((students?|pupils?|learners?)?(full|display)?(names?)?(lastfirst)?|nameofstudent|schüler(in)?|élève|alumno|naam|фио|姓名|氏名)$/,
};

/** What an export puts where a name would be. */
const notName =
  /^(date|due date|points( possible)?|(class )?average|totals?|sum)\b[\s\d:]*$/i;
const titleWord =
  /\b(class|roster|list|period|students|report|export|course|section)\b|^sep=/i;

/** The names in a table with headings, and where they are. */
export interface NameTable {
  people: Named[];
  /** One for each of the people. */
  rows: string[][];
  head: string[];
  nameColumns: number[];
  hasRepeats: boolean;
}

export function namesUnderHeadings(table: Table): NameTable | undefined {
  const columnsIn = (row: string[]): number[] => {
    const words = row.map((cell) => cell.toLowerCase().replace(/\P{L}/gu, ''));
    return Object.values(headings).map((heading) =>
      words.findIndex(
        (word, at) => word && heading.test(word) && !/\d|#/.test(row[at]),
      ),
    );
  };
  const found = (row: string[]): boolean =>
    columnsIn(row).some((at) => at >= 0);
  // A title such as "Students" may come before the real headings.
  const [first, second] = table.slice(0, 10).filter(found);
  const head = second && filled(second) > filled(first) ? second : first;
  if (!head) return;
  const [given, surname, whole] = columnsIn(head);
  // Beside "Surname", "Name" is the given one, and the other way round.
  const isFull = (at: number): boolean => !/^\s*na(me|am)\s*$/i.test(head[at]);
  const other = whole >= 0 && !isFull(whole) ? whole : -1;
  const pair = [given < 0 ? other : given, surname < 0 ? other : surname];
  const isPair = Math.min(...pair) >= 0 && pair[0] !== pair[1];
  const single = [whole, given, surname].find((at) => at >= 0) ?? 0;

  const nameColumns = isPair ? pair : [single];

  const below = table.slice(table.indexOf(head) + 1);
  const hasEmails = below.some((row) => /@/.test(`${row}`));
  const seen = new Set<string>();
  const result: NameTable = {
    people: [],
    rows: [],
    head,
    nameColumns,
    hasRepeats: false,
  };
  for (const row of below) {
    const parts = nameColumns.map((at) => oneLine(row[at]));
    const name = parts.join(' ').trim();
    const email = row.find((cell) => cell.includes('@'));
    if (!isName(name) || `${row}` === `${head}`) continue;
    // Google Classroom's rows of dates and points, in any language.
    if (hasEmails && !email && parts.includes('')) continue;
    // Teams has a row for each of a student's assignments.
    if (email && seen.has(name + email)) {
      result.hasRepeats = true;
      continue;
    }
    seen.add(name + email);
    const sortable = `${parts[1]}, ${parts[0]}`;
    result.people.push(isPair ? { name, sortable } : named(name));
    result.rows.push(row);
  }
  return result;
}

/** With no headings, the names are in the first column that has words. */
export function namesInCells(table: Table): Named[] {
  const most = (test: (row: string[]) => boolean): boolean =>
    table.filter(test).length * 2 > table.length;
  const hasWords = (at: number): boolean =>
    most((row) => isName(row[at] ?? '') && !/^\S*\d\S*$/.test(row[at].trim()));
  const first = Math.max(
    0,
    table[0].findIndex((_, at) => hasWords(at)),
  );
  const isPair =
    hasWords(first + 1) && !most((row) => /\S\s+\S/.test(row[first]));
  const isTitle = (row: string[]): boolean =>
    titleWord.test(`${row}`) ||
    (filled(row) === 1 && most((each) => filled(each) > 1)) ||
    (/[\d:]/.test(row[first]) && !most((each) => /[\d:]/.test(each[first])));
  const start = table.findIndex((row) => !isTitle(row));
  return table.slice(Math.max(0, start)).flatMap((row) => {
    const text = isPair ? `${row[first]} ${row[first + 1]}` : row[first];
    // Such as "3. Zoë Adams <z@example.org>".
    const name = oneLine(text.replace(/^\s*(\d+[.)]|[-*•]) |<?\S+@\S+/g, ''));
    if (!isName(name)) return [];
    return isPair ? { name, isUnordered: true } : named(name);
  });
}

function named(name: string): Named {
  return name.includes(',') ? { name, sortable: name } : { name };
}

function isName(text: string): boolean {
  return (
    /\p{L}/u.test(text) && !/^\s*\S+@\S+\s*$/.test(text) && !notName.test(text)
  );
}

function filled(row: string[]): number {
  return row.filter((cell) => cell.trim()).length;
}
