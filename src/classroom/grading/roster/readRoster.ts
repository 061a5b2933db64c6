import { parse } from 'csv-parse/sync';
import { plainLines } from '../../checker/answerFiles';
import { decodeText } from '../../coursework/decodeText';
import { InputError } from '../../coursework/InputError';
import { nameWords } from '../../coursework/names';
import { canvasExport, moodleWorksheet } from './gradebooks';
import { namesInCells, namesUnderHeadings } from './nameLists';
import type { Gradebook, Person, Roster } from './Roster';

const mostRosterBytes = 20_000_000;
const delimiters = ['\t', ';', ',', '|'];

/** Reads a file, or cells that were pasted. Throws an InputError. */
export function readRoster(data: Uint8Array | string, file: string): Roster {
  const refuse = (why: string): never => {
    throw new InputError(`Cannot read ${file}. ${why}`);
  };
  if (data.length > mostRosterBytes) refuse('It is too big for a roster.');
  const text = typeof data === 'string' ? plainLines(data) : decodeText(data);
  if (/\0|^%PDF|^\{\\rtf|^\s*[<{]/.test(text)) {
    refuse('It must be text, with a name on each line, or be saved as CSV.');
  }
  const rosterOf = (
    people: Omit<Person, 'key'>[],
    isExport: boolean,
    gradebook?: Gradebook,
  ): Roster => {
    if (people.length === 0) refuse('It has no names in it.');
    return { file, people: withKeys(people), isExport, gradebook };
  };

  const tables = delimiters.map((delimiter) => tableOf(text, delimiter));
  for (const [at, table] of tables.entries()) {
    const found = canvasExport(table, delimiters[at]) ?? moodleWorksheet(table);
    if (found) return rosterOf(found.people, true, found.gradebook);
  }
  // The comma of "Adams, Zoë" has a space after it, and divides no cells.
  const lines = text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
  const divides = (delimiter: string): boolean => {
    const sign =
      delimiter === ',' ? /^,|,(?! )|,.*[,@\d]/ : RegExp(`[${delimiter}]`);
    const divided = lines.filter((line) =>
      sign.test(line.replace(/"[^"]*"/g, '')),
    );
    return divided.length * 2 >= lines.length;
  };
  const byCommas = tables[delimiters.indexOf(',')];
  const table =
    tables[delimiters.findIndex(divides)] ??
    (namesUnderHeadings(byCommas)?.[0]?.sortable &&
    byCommas[0].length > 1 &&
    !/^"/m.test(text)
      ? byCommas
      : tableOf(text, '\t'));
  if (table.length === 0) refuse('It has no names in it.');
  const people = namesUnderHeadings(table);
  const isExport = !!people && table[0].length > 1;
  return rosterOf(people ?? namesInCells(table), isExport);
}

/** Its rows are equally long, and none is empty. */
function tableOf(text: string, delimiter: string): string[][] {
  const options = {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: text.includes(`${delimiter} "`) && delimiter !== '\t',
  };
  let rows: string[][];
  try {
    rows = parse(text, options);
  } catch {
    // A quote was never closed, so it was only a character.
    rows = parse(text, { ...options, quote: false });
  }
  rows = rows.filter((row) => row.some((cell) => cell.trim()));
  const widest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = Array.from({ length: Math.min(widest, 2000) }, (_, at) => at);
  const used = columns.filter((at) => rows.some((row) => row[at]?.trim()));
  return rows.map((row) => used.map((at) => row[at] ?? ''));
}

/** Two lines with one name are two students. */
function withKeys(people: Omit<Person, 'key'>[]): Person[] {
  const seen = new Map<string, number>();
  return people.map((person) => {
    const { platform, id, name } = person;
    const key = `roster/${id ? `${platform}/${id}` : nameWords(name).join(' ')}`;
    const number = (seen.get(key) ?? 0) + 1;
    seen.set(key, number);
    return { ...person, key: number > 1 ? `${key}/${number}` : key };
  });
}
