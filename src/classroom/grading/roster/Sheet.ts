import { parse } from 'csv-parse/sync';

export type Table = string[][];

/** The cells of a file, divided in one way. */
export interface Sheet {
  delimiter: string;
  /** Every row as it was. */
  cells: Table;
  /** The same with no empty row or column. Its rows are equally long. */
  table: Table;
  /** Where each row and each column of `table` is in `cells`. */
  rowPlaces: number[];
  columnPlaces: number[];
}

const mostColumns = 2000;

export function sheetOf(text: string, delimiter: string): Sheet {
  const cells = cellsOf(text, delimiter);
  const widest = cells.reduce((most, row) => Math.max(most, row.length), 0);
  const rowPlaces = range(0, cells.length).filter((at) =>
    cells[at].some((cell) => cell.trim()),
  );
  const columnPlaces = range(0, Math.min(widest, mostColumns)).filter((at) =>
    cells.some((row) => row[at]?.trim()),
  );
  const table = rowPlaces.map((row) =>
    columnPlaces.map((column) => cells[row][column] ?? ''),
  );
  return { delimiter, cells, table, rowPlaces, columnPlaces };
}

function cellsOf(text: string, delimiter: string): Table {
  const options = {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    ltrim: text.includes(`${delimiter} "`) && delimiter !== '\t',
  };
  try {
    return parse(text, options);
  } catch {
    // A quote was never closed, so it was only a character.
    return parse(text, { ...options, quote: false });
  }
}

/** -1 if the row has no such heading. */
export function columnOf(row: string[], heading: RegExp): number {
  return row.findIndex((cell) => heading.test(cell.trim()));
}

/** Reads 1,000.50 and 1.000,50 and 20,00. NaN if it is no number. */
export function numberIn(cell: string): number {
  const digits = cell.replace(/[\s']/g, '').replace(/[.,](?=\d{3}[.,])/g, '');
  return /^\d+([.,]\d+)?$/.test(digits) ? +digits.replace(',', '.') : NaN;
}

/** What a column is out of. 1,000 may be one or a thousand, so it says nothing. */
export function pointsIn(cell = ''): number | undefined {
  if (/^\d{1,3}[.,]\d{3}$/.test(cell.trim())) return;
  return numberIn(cell) || undefined;
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}
