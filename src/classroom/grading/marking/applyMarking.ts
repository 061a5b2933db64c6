import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import { hundredths, sumOf } from '../amounts';
import type { Row } from '../Row';
import { commentFlags, isUnmarked, markCell } from './markCell';
import type { MarkedCell } from './markCell';
import { valuesOf } from './Marking';
import type { About, Marking } from './Marking';
import { aspects, weightsOf } from './parts';
import { Slot } from './Slot';

/** A student's final marks, from which every file is written. */
export interface MarkedRow extends Row {
  cells: MarkedCell[];
  commentSlot: Slot<string>;
  lateSlot: Slot<boolean>;
}

/** With an empty marking, the marks are the checker's. */
export function applyMarking(
  rows: Row[],
  exercises: Exercise[],
  marking: Marking,
): MarkedRow[] {
  const weights = exercises.map((exercise) => weightsOf(exercise, marking));
  const percent = marking.value<number>(['latePenalty']) ?? 0;
  const classDisputes = disputedSettings(exercises, marking);

  return rows.map((row) => {
    const cells = row.cells.map((cell, at) =>
      markCell(row, cell, weights[at], marking),
    );
    const commentSlot = new Slot<string>(marking, row, ['comment']);
    const lateSlot = new Slot<boolean>(marking, row, ['late']);
    const [isLate = row.isLate, rival] = lateSlot.values;
    const disputes = [...classDisputes];
    if (rival !== undefined) disputes.push('Markers differ on lateness.');

    const hasTotal =
      disputes.length === 0 &&
      cells.some(({ marks }) => marks !== undefined) &&
      !cells.some(({ isOwed }) => isOwed);
    const earned = sumOf(cells.map(({ marks = 0 }) => marks));
    const outOf = sumOf(cells.map((cell) => cell.outOf));
    const penalty = isLate ? hundredths((earned * percent) / 100) : 0;
    const doubts = [
      ...row.doubts,
      ...disputes,
      ...commentFlags(commentSlot),
      ...cells.flatMap(({ flags }, at) =>
        flags.map((flag) => `${exercises[at].id}: ${flag}`),
      ),
    ];
    const unread = exercises.filter((_, at) => isUnread(cells[at]));
    if (unread.length > 0) {
      const ids = unread.map(({ id }) => id).join(', ');
      doubts.push(`Part of ${ids} is unmarked, so the total is of ${outOf}.`);
    }
    return {
      ...row,
      isLate,
      cells,
      doubts,
      total: hasTotal ? hundredths(earned - penalty) : undefined,
      outOf,
      share: hasTotal && outOf ? (earned - penalty) / outOf : undefined,
      shareBeforePenalty: hasTotal && outOf ? earned / outOf : undefined,
      penalty,
      comment: commentSlot.values.join('\n\n'),
      commentSlot,
      lateSlot,
    };
  });
}

/** Does a "why" or a rubric that counts still wait for the teacher? */
export function isUnread({ verdict, partMarks }: MarkedCell): boolean {
  return !!verdict && partMarks.some(isUnmarked);
}

/** Says so if the marking is, in part, of students who are not among `rows`. */
export function strayMarks(rows: Row[], marking: Marking): string[] {
  const here = new Set(rows.flatMap(({ keys }) => keys));
  const strays = marking.studentKeys().filter((key) => !here.has(key)).length;
  if (strays === 0) return [];
  return [
    `The marking has marks or comments for ${count(strays, 'student')} ` +
      'whose work is not here. They are kept, and not used.',
  ];
}

function disputedSettings(exercises: Exercise[], marking: Marking): string[] {
  const dispute = (what: string, about: About): string[] => {
    const values = valuesOf(marking.on(about));
    if (values.length < 2) return [];
    return [`Markers differ on ${what}: ${values.join(' and ')}.`];
  };
  return [
    ...dispute('the late penalty', ['latePenalty']),
    ...exercises.flatMap(({ id }) =>
      aspects.flatMap((aspect) =>
        dispute(`the weight of ${id} (${aspect})`, ['weight', id, aspect]),
      ),
    ),
  ];
}
