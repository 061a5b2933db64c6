import { plainLines } from '../../checker/answerFiles';
import { decodeText, encodingOf } from '../../coursework/decodeText';
import { InputError } from '../../coursework/InputError';
import { nameWords } from '../../coursework/names';
import { canvasExport } from './canvasExport';
import { moodleWorksheet } from './moodleWorksheet';
import { namesInCells, namesUnderHeadings } from './nameLists';
import { otherExport } from './otherExport';
import type { OtherGradebook, Person, ReadExport, Roster } from './Roster';
import { columnOf, sheetOf } from './Sheet';
import type { Sheet } from './Sheet';

const mostRosterBytes = 20_000_000;
const delimiters = ['\t', ';', ',', '|'];
/** What Excel calls CSV, in western and central Europe and in Cyrillic. */
const codePages = ['windows-1252', 'windows-1250', 'windows-1251'];

/** Reads a file, or cells that were pasted. Throws an InputError. */
export function readRoster(data: Uint8Array | string, file: string): Roster {
  try {
    return { file, ...rosterIn(data) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`Cannot read ${file}. ${error.message}`);
  }
}

function rosterIn(data: Uint8Array | string): Omit<Roster, 'file'> {
  if (data.length > mostRosterBytes) {
    throw new InputError('It is too big for a roster.');
  }
  const isPasted = typeof data === 'string';
  const encoding = isPasted ? 'utf-8' : encodingOf(data, codePages);
  const text = isPasted ? plainLines(data) : decodeText(data, encoding);
  if (/\0|^%PDF|^\{\\rtf|^\s*[<{]/.test(text)) {
    throw new InputError(
      'It must be text, with a name on each line, or be saved as CSV.',
    );
  }
  const hasBom = !isPasted && data[0] === 0xef;
  const { people, ...rest } = peopleIn(text, encodingBack(encoding, hasBom));
  if (people.length === 0) throw new InputError('It has no names in it.');
  const codePage = codePages.includes(encoding) ? encoding : undefined;
  return { people: withKeys(people), ...rest, codePage };
}

/** A file goes back as it came, but one from a code page goes as Unicode. */
function encodingBack(
  encoding: string,
  hasBom: boolean,
): OtherGradebook['encoding'] {
  if (encoding.startsWith('utf-16')) return 'utf-16';
  return encoding === 'utf-8' && !hasBom ? 'utf-8' : 'utf-8 with a BOM';
}

function peopleIn(
  text: string,
  encoding: OtherGradebook['encoding'],
): ReadExport & { isExport: boolean } {
  const sheets = delimiters.map((delimiter) => sheetOf(text, delimiter));
  for (const sheet of sheets) {
    const found = canvasExport(sheet) ?? moodleWorksheet(sheet);
    if (found) return { ...found, isExport: true };
  }
  const sheet = likeliestSheet(text, sheets);
  const { table } = sheet;
  if (table.length === 0) return { people: [], isExport: false };
  const names = namesUnderHeadings(table);
  if (!names && columnOf(table[0], /^(Username|OrgDefinedId)$/i) >= 0) {
    throw new InputError(
      'It has usernames or ids, and no names. Export it with first and last names too.',
    );
  }
  if (!names) return { people: namesInCells(table), isExport: false };
  const isExport = table[0].length > 1;
  return { ...otherExport(sheet, names, encoding), isExport };
}

function likeliestSheet(text: string, sheets: Sheet[]): Sheet {
  const lines = text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
  const dividing = sheets.find(({ delimiter }) => {
    // The comma of "Adams, Zoë" has a space after it, and divides no cells.
    const sign =
      delimiter === ',' ? /^,|,(?! )|,.*[,@\d]/ : RegExp(`[${delimiter}]`);
    const divided = lines.filter((line) =>
      sign.test(line.replace(/"[^"]*"/g, '')),
    );
    return divided.length * 2 >= lines.length;
  });
  if (dividing) return dividing;
  // Unless the headings are divided by one too: "Last name, First name".
  const [byTabs, , byCommas] = sheets;
  const hasTwoNames =
    namesUnderHeadings(byCommas.table)?.people[0]?.sortable &&
    byCommas.table[0].length > 1;
  return hasTwoNames && !/^"/m.test(text) ? byCommas : byTabs;
}

/** Two lines with one name are two students. */
function withKeys(people: Omit<Person, 'key'>[]): Person[] {
  const seen = new Map<string, number>();
  return people.map((person) => {
    const { platform, id, name } = person;
    // Earlier releases stored marks under the name, for any other export.
    const hasIdKey = id && platform !== 'Blackboard';
    const own = hasIdKey ? `${platform}/${id}` : nameWords(name).join(' ');
    const key = `roster/${own}`;
    const number = (seen.get(key) ?? 0) + 1;
    seen.set(key, number);
    return { ...person, key: number > 1 ? `${key}/${number}` : key };
  });
}
