import type { BoardPanel } from './BoardPanel';

/** Two or more symbols with single spaces between. */
const rowOfCells = /[.#|=OX1-4](?: [.#|=OX1-4])+/g;

/**
 * The panels of a picture that an author drew as text: rows of cells, side by
 * side, perhaps under titles. Returns undefined for any other text, so that
 * no word of it is dropped.
 */
export function readPicture(text: string): BoardPanel[] | undefined {
  const lines = text.trimEnd().split('\n');
  return readNumbered(lines) ?? readPanels(lines);
}

/** The pictures that stand in the block comments of some code. */
export function picturesInComments(code: string): BoardPanel[][] {
  const comments = code.match(/(?:^\+? *\* {2}.*\n)+/gm) ?? [];
  return comments.flatMap((comment) => {
    const panels = readPicture(comment.replace(/^\+? *\*/gm, ''));
    return panels ? [panels] : [];
  });
}

function readPanels(lines: string[]): BoardPanel[] | undefined {
  const [heading, ...rows] = isCells(lines[0]) ? ['', ...lines] : lines;
  if (rows.length === 0 || !rows.every(isCells)) return;
  const byStart = new Map<number, string[]>();
  for (const row of rows) {
    for (const { 0: cells, index } of row.matchAll(rowOfCells)) {
      const above = byStart.get(index) ?? [];
      byStart.set(index, [...above, cells.replaceAll(' ', '')]);
    }
  }
  const panels = [...byStart].sort(([a], [b]) => a - b);
  const titles = heading.split(/ {2,}/).filter(Boolean);
  if (titles.length > 0 && titles.length !== panels.length) return;
  if (!rows.some((row) => /[.#]/.test(row))) return;
  return panels.map(([, its], at) => ({
    title: titles[at]?.trim() ?? '',
    rows: its,
  }));
}

/** One panel, under `column 2 3 4`, with `row 0` before its first row. */
function readNumbered([heading, ...lines]: string[]): BoardPanel[] | undefined {
  const column = /^column +(\d+)[ \d]*$/.exec(heading)?.[1];
  const row = /^row (\d+) /.exec(lines[0] ?? '')?.[1];
  if (!column || !row) return;
  const rows = lines.map((line) => line.replace(/^row \d+ +/, ''));
  const origin = { column: Number(column), row: Number(row) };
  return readPanels(rows)?.map((panel) => ({ ...panel, origin }));
}

function isCells(line: string): boolean {
  return line.trim() !== '' && line.replace(rowOfCells, '').trim() === '';
}
