// The geometry of a few cells, whatever they are the cells of.
import type { Painter } from '../../../../board/Painter';
import type { Cell } from '../../../../pieces/Tetrimino';

export const wellWidth = 10;
export const floorRow = 19;

/** Where something paints itself. */
export function paintedCells(thing: { draw(painter: Painter): void }): Cell[] {
  const cells: Cell[] = [];
  thing.draw({ paint: (h, v) => void cells.push([h, v]) });
  return cells;
}

export function shiftedCells(
  cells: Cell[],
  right: number,
  down: number,
): Cell[] {
  return cells.map(([h, v]) => [h + right, v + down]);
}

/** The cells of `these` that are not among `those`. */
export function cellsNotIn(these: Cell[], those: Cell[]): Cell[] {
  return these.filter(([h, v]) => !those.some(([x, y]) => x === h && y === v));
}

/** The cells of the well that touch these, and are not among them. */
export function cellsAround(cells: Cell[]): Cell[] {
  const { left, right, top, bottom } = boundsOf(cells);
  const box: Cell[] = [];
  for (let h = Math.max(left - 1, 0); h <= Math.min(right + 1, 9); h++) {
    for (let v = top - 1; v <= bottom + 1; v++) box.push([h, v]);
  }
  return cellsNotIn(box, cells);
}

/** In any order. */
export function areSameCells(these: Cell[], those: Cell[]): boolean {
  return keyOf(these) === keyOf(those);
}

export function boundsOf(
  cells: Cell[],
): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const [columns, rows] = [cells.map(([h]) => h), cells.map(([, v]) => v)];
  return {
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: Math.min(...rows),
    bottom: Math.max(...rows),
  };
}

/** The same for cells that lie the same way, wherever they are. */
export function outlineOf(cells: Cell[]): string {
  const { left, top } = boundsOf(cells);
  return keyOf(shiftedCells(cells, -left, -top));
}

/** Turned clockwise, with the same top left corner. */
export function rotatedCells(cells: Cell[], quarters: number): Cell[] {
  if (quarters === 0) return cells;
  const { left, top, bottom } = boundsOf(cells);
  const once = cells.map(([h, v]): Cell => [left + bottom - v, top + h - left]);
  return rotatedCells(once, quarters - 1);
}

/** Where the cells come to rest in an empty well. */
export function landedCells(cells: Cell[]): Cell[] {
  return shiftedCells(cells, 0, floorRow - boundsOf(cells).bottom);
}

const pictures = {
  I: '####',
  J: '###/..#',
  L: '###/#..',
  O: '##/##',
  S: '.##/##.',
  T: '###/.#.',
  Z: '##./.##',
};

export const pieceLetters = Object.keys(pictures) as (keyof typeof pictures)[];

export function cellsOfLetter(letter: keyof typeof pictures): Cell[] {
  return pictures[letter]
    .split('/')
    .flatMap((row, v) =>
      [...row].flatMap((mark, h): Cell[] => (mark === '#' ? [[h, v]] : [])),
    );
}

/** Which of the seven pieces the cells make, any way up. */
export function letterOf(cells: Cell[]): string | undefined {
  const outlines = [0, 1, 2, 3].map((n) => outlineOf(rotatedCells(cells, n)));
  return pieceLetters.find((letter) =>
    outlines.includes(outlineOf(cellsOfLetter(letter))),
  );
}

function keyOf(cells: Cell[]): string {
  return cells.map(String).sort().join(' ');
}
