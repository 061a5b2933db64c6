import { isUnread } from '../../../../grading/marking/applyMarking';
import { markCell } from '../../../../grading/marking/markCell';
import type { MarkedCell } from '../../../../grading/marking/markCell';
import { weightsOf } from '../../../../grading/marking/parts';
import type { Desk } from '../../Desk';

/** One answer, as a row and a column of the class's table. */
export interface Spot {
  student: number;
  column: number;
}

/** The answers that Next stops at. */
export const stops: Record<string, (cell: MarkedCell) => boolean> = {
  'Every answer': () => true,
  'Not passed': ({ status }) => status === 'failed' || status === 'unchecked',
  'Unmarked words': (cell) =>
    isUnread(cell) ||
    cell.partMarks.some(
      ({ part, share }) =>
        part.aspect === 'why' && !!cell.verdict && share === undefined,
    ),
  Flagged: ({ flags, isOwed }) => isOwed || flags.length > 0,
};

/** The way in which the teacher goes through the class. */
export class Route {
  order: 'question' | 'student' = 'question';
  stop = 'Every answer';

  constructor(private readonly desk: Desk) {}

  /** The next stop, or the last one with a `step` of -1. None at the end. */
  from({ student, column }: Spot, step: 1 | -1): Spot | undefined {
    const { rows, exercises, marking } = this.desk;
    const isByQuestion = this.order === 'question';
    const length = isByQuestion ? rows.length : exercises.length;
    const start = isByQuestion
      ? column * length + student
      : student * length + column;
    const weights = exercises.map((each) => weightsOf(each, marking));
    for (
      let at = start + step;
      at >= 0 && at < rows.length * exercises.length;
      at += step
    ) {
      const [outer, inner] = [Math.floor(at / length), at % length];
      const spot = isByQuestion
        ? { student: inner, column: outer }
        : { student: outer, column: inner };
      const row = rows[spot.student];
      const cell = markCell(
        row,
        row.cells[spot.column],
        weights[spot.column],
        marking,
      );
      if (stops[this.stop](cell)) return spot;
    }
  }
}
