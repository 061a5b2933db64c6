import type { Direction } from '../pieces/Direction';
import type { Scene } from './Scene';

/**
 * One small view of the well, a character to a cell: `.` free, `#` fixed,
 * `1` to `4` the piece's squares, `X` a square where it may not be, `|` the
 * wall and `=` the floor.
 */
export interface Panel {
  title: string;
  rows: string[];
}

/** The piece in open space, in one of its directions. */
export interface Shape {
  direction: Direction;
  rows: string[];
}

/** A line of the student's own code. Lines count from 1. */
export interface Place {
  file: string;
  line: number;
}

/** What went wrong, the smallest case of it, and what to look at. */
export interface Failure {
  headline: string;
  /** The headline without what only this case has, if it has any such thing. */
  mistake?: string;
  /** `missing` if a class or method is not there at all. */
  kind?: 'threw' | 'missing';
  /** Equal for two answers that did the same in every case that was tried. */
  behaviour?: string;
  /** The members that were called on the way to it. Any may be at fault. */
  suspects?: string[];
  picture?: Panel[];
  advice?: string;
  place?: Place;
  /** The position of the picture, for the inspector to open. */
  scene?: Scene;
}

export function failureText(failure: Failure): string {
  const { headline, picture, advice, place } = failure;
  const where = place ? `${place.file}:${place.line}: ` : '';
  return [where + headline, picture && pictureText(picture), advice]
    .filter(Boolean)
    .join('\n\n');
}

export function panelsOf(shapes: Shape[]): Panel[] {
  return shapes.map(({ direction: title, rows }) => ({ title, rows }));
}

/** The panels side by side, under their titles. */
export function pictureText(panels: Panel[]): string {
  const columns = panels.map(({ title, rows }) => [
    title,
    ...rows.map((row) => row.split('').join(' ')),
  ]);
  const width = Math.max(...columns.flat().map((line) => line.length)) + 4;
  const height = Math.max(...columns.map((lines) => lines.length));
  return Array.from({ length: height }, (_, row) => {
    const parts = columns.map((lines) => (lines[row] ?? '').padEnd(width));
    return `  ${parts.join('')}`.trimEnd();
  }).join('\n');
}
