import { stringify } from 'csv-stringify/sync';
import type { Exercise } from '../../checker/curriculum';
import { remarksOn, totalOf } from './Row';
import type { Row } from './Row';

/** Where numbers have a decimal comma, Excel expects semicolons. */
export function gradesCsv(
  rows: Row[],
  exercises: Exercise[],
  decimalComma = false,
): string {
  const ids = exercises.map(({ id }) => id);
  const records = rows.map((row) => [
    row.name,
    row.id,
    row.isLate === undefined ? '' : row.isLate ? 'yes' : 'no',
    ...row.cells.map(({ marks }) => marks),
    totalOf(row),
    remarksOn(row).join(' '),
  ]);
  return stringify(
    [['name', 'id', 'late', ...ids, 'total', 'note'], ...records],
    {
      // Without a BOM, Excel does not read the file as UTF-8.
      bom: true,
      record_delimiter: 'windows',
      delimiter: decimalComma ? ';' : ',',
      escape_formulas: true,
      quoted_match: /[,;]/,
      cast: {
        number: (value) => ({
          value: String(value).replace('.', decimalComma ? ',' : '.'),
          quoted_match: /;/,
        }),
        // Opened with the other separator, a cell begins inside this text.
        string: (text) => text.replace(/([,;][ "]*)(?=[=+\-@])/g, "$1'"),
      },
    },
  );
}
