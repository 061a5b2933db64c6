import { stringify } from 'csv-stringify/sync';
import type { Exercise } from '../checker/Course';
import { amountText } from './amounts';
import { remarksOn } from './Row';
import type { Row } from './Row';

/** Where numbers have a decimal comma, Excel expects semicolons. */
export function gradesCsv(
  rows: Row[],
  exercises: Exercise[],
  decimalComma = false,
): string {
  const records = rows.map((row) => [
    row.name,
    row.id,
    row.isLate === undefined ? '' : row.isLate ? 'yes' : 'no',
    ...row.cells.map(({ marks }) => amountText(marks, decimalComma)),
    amountText(row.total, decimalComma),
    remarksOn(row).join(' '),
    amountText(row.outOf, decimalComma),
  ]);
  const ids = exercises.map(({ id }) => id);
  const headings = ['name', 'id', 'late', ...ids, 'total', 'note', 'out of'];
  return csvText([headings, ...records], decimalComma ? ';' : ',');
}

/** No cell runs as a formula, whichever separator a spreadsheet expects. */
export function csvText(
  table: string[][],
  delimiter: string,
  bom = true,
): string {
  const harmless = (cell: string): string =>
    // Moodle writes a lone dash for "never", and reads it back.
    cell === '-'
      ? cell
      : cell
          .replace(/^(?=\s*[=+\-@＝＋－＠])/, "'")
          .replace(/([,;\t\n][ "]*)(?=[=+\-@])/g, "$1'");
  return stringify(
    table.map((row) => row.map(harmless)),
    {
      // Without a BOM, Excel does not read the file as UTF-8.
      bom,
      record_delimiter: 'windows',
      delimiter,
      quoted_match: /^(?!\d+,\d+$).*[,;\n]/s,
    },
  );
}
