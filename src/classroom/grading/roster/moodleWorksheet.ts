// Recognises Moodle's grading worksheet.
import { participant } from '../download/platformNames';
import { oneLine } from '../text';
import type { Person, ReadExport } from './Roster';
import { numberIn, range } from './Sheet';
import type { Sheet } from './Sheet';

// Its words, in Moodle's commoner languages.
const statusHeading = /^(e?sta[tdv]|статус|tila|ステータス|状态|狀態)/i;
const groupHeading = /^(gro?up|groep|групп|skupin|ryhmä|グループ|小组)/i;
const draft =
  /draft|entwurf|brouillon|borrador|bozza|concept|rascunho|черновик|utkast|szkic|luonnos|下書き|草稿/i;
const noDraft =
  /^(submitted|no submission|reopened|zur bewertung abgegeben|remis pour|enviado para|consegnato per|ingestuurd om|отправлено для)/i;
const late =
  /\blate\b|spät|retard|retraso|tarde|después|ritardo|te laat|atras|опоздан|позже/i;

/** Its headings are in the teacher's language, so this goes by the cells. */
export function moodleWorksheet({ table }: Sheet): ReadExport | undefined {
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
  // A student's own details come first, and one may be called "Stadt".
  const status = range(1, grade)
    .filter((at) => statusHeading.test(headings[at].trim()))
    .at(-1);
  return {
    people: rows.map((row) => ({
      // In blind marking the column of names may be missing.
      name: oneLine((status !== 1 && row[1]) || row[0]),
      platform: 'Moodle',
      id: row[0].replace(/\D/g, ''),
      groups: row.slice(2, grade),
      ...(status ? statusIn(row[status]) : statusAmong(row.slice(1, grade))),
    })),
    gradebook: {
      platform: 'Moodle',
      head: [headings],
      rows,
      columns: maximum
        ? [{ heading: headings[grade], at: grade, outOf: numberIn(most) }]
        : [],
      // The comments, which come last, would replace those in Moodle.
      kept: range(0, modified + 1),
      personal: [...range(1, grade), ...range((unlocked ?? 0) + 2, modified)],
      unlocked,
      hasGroups: headings.some((cell) => groupHeading.test(cell)),
      delimiter: ',',
      decimalComma: /,\d\d?$/.test(most),
    },
  };
}

type MoodleStatus = Pick<Person, 'isDraft' | 'isLate' | 'unknownStatus'>;

function statusIn(cell: string): MoodleStatus {
  const words = firstPart(cell);
  const isDraft = draft.test(cell);
  const isKnown = isDraft || noDraft.test(words) || !/\p{L}/u.test(words);
  return {
    isDraft,
    isLate: late.test(cell) || undefined,
    unknownStatus: isKnown ? undefined : words,
  };
}

/** Under unknown headings, any of the cells with words may be the status. */
function statusAmong([first = '', ...rest]: string[]): MoodleStatus {
  const parts = rest.map(firstPart).filter((part) => /^[^\d@]+$/.test(part));
  // The first is a name, except in blind marking.
  return { unknownStatus: parts.join(' / ') || firstPart(first) };
}

/** Of "Submitted for grading - 2 days late - Graded". */
function firstPart(cell: string): string {
  return oneLine(cell.split(' - ')[0]);
}
