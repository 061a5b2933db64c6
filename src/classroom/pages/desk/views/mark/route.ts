import type { MarkedRow } from '../../../../grading/marking/applyMarking';
import type { MarkedCell } from '../../../../grading/marking/markColumn';

/** One answer, as a row and a column of the class's table. */
export interface TablePlace {
  student: number;
  column: number;
}

/** The answers that Next stops at. */
export const stops: Record<string, (cell: MarkedCell) => boolean> = {
  'Every answer': () => true,
  'Not passed': ({ status }) => status === 'failed' || status === 'unchecked',
  Unmarked: ({ partMarks }) => partMarks.some((each) => each.isUnmarked),
  Flagged: ({ flags, isOwed }) => isOwed || flags.length > 0,
};

/** The way in which the teacher goes through the class. */
export interface MarkingRoute {
  order: string;
  stop: string;
}

export const orders = ['Question', 'Student'];

/** The next stop, or the last one with a `step` of -1. None at the end. */
export function nextStop(
  rows: MarkedRow[],
  { student, column }: TablePlace,
  { order, stop }: MarkingRoute,
  step: 1 | -1,
): TablePlace | undefined {
  const columns = rows[0].cells.length;
  const isByQuestion = order === 'Question';
  const length = isByQuestion ? rows.length : columns;
  const start = isByQuestion
    ? column * length + student
    : student * length + column;
  for (
    let at = start + step;
    at >= 0 && at < rows.length * columns;
    at += step
  ) {
    const [outer, inner] = [Math.floor(at / length), at % length];
    const place = isByQuestion
      ? { student: inner, column: outer }
      : { student: outer, column: inner };
    if (stops[stop](rows[place.student].cells[place.column])) return place;
  }
}
