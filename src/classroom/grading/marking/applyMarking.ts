import { count } from '../../checker/count';
import type { Exercise } from '../../checker/Course';
import { hundredths } from '../amounts';
import type { Row } from '../Row';
import type { About } from './Decision';
import { commentFlags, markColumn } from './markColumn';
import type { MarkedCell } from './markColumn';
import { valuesOf } from './Marking';
import type { Marking } from './Marking';
import { aspects } from './parts';
import { Slot } from './Slot';
import { unfinishedParts, unfinishedText } from './unfinished';

/** What a teacher may say of work that was not handed in. */
export type MissingWork = 'zero' | 'excused';

/** A student's final marks, from which every file is written. */
export interface MarkedRow extends Row {
  cells: MarkedCell[];
  commentSlot: Slot<string>;
  lateSlot: Slot<boolean>;
}

/**
 * `rows` are the whole class, since what counts is the same for everybody.
 * With an empty marking, the marks are the checker's. `earlier` is the same
 * rows under another marking: only the exercises that differ are done again.
 */
export function applyMarking(
  rows: Row[],
  exercises: Exercise[],
  marking: Marking,
  earlier?: { rows: MarkedRow[]; marking: Marking },
): MarkedRow[] {
  const changed = earlier ? marking.differencesFrom(earlier.marking) : [];
  const columns = exercises.map((exercise, column) =>
    earlier && !changed.some(({ about }) => about.includes(exercise.id))
      ? earlier.rows.map(({ cells }) => cells[column])
      : markColumn(rows, column, exercise, marking),
  );
  const disputes = disputedSettings(exercises, marking);
  return rows.map((row, at) => {
    const cells = columns.map((column) => column[at]);
    return markedRow(row, cells, marking, disputes);
  });
}

function markedRow(
  row: Row,
  cells: MarkedCell[],
  marking: Marking,
  classDisputes: string[],
): MarkedRow {
  const commentSlot = new Slot<string>(marking, row, ['comment']);
  const lateSlot = new Slot<boolean>(marking, row, ['late']);
  const [isLate = row.isLate, rival] = lateSlot.values;
  const disputes = [...classDisputes];
  if (rival !== undefined) disputes.push('Markers differ on lateness.');

  const hasMarks =
    cells.some(({ marks }) => marks !== undefined) ||
    missingSlot(marking, row).value === 'zero';
  const hasTotal =
    hasMarks && disputes.length === 0 && !cells.some(({ isOwed }) => isOwed);
  const earned = cells.reduce((sum, { exact }) => sum + exact.marks, 0);
  const outOf = cells.reduce((sum, { exact }) => sum + exact.outOf, 0);
  const percent = isLate ? (marking.value<number>(['latePenalty']) ?? 0) : 0;
  const total = earned * (1 - percent / 100);
  const shareOf = (marks: number): number | undefined =>
    hasTotal && outOf > 0 ? marks / outOf : undefined;
  return {
    ...row,
    isLate,
    cells,
    doubts: [
      ...row.doubts,
      ...disputes,
      ...commentFlags(commentSlot),
      ...cells.flatMap(({ exercise, flags }) =>
        flags.map((flag) => `${exercise.id}: ${flag}`),
      ),
    ],
    total: hasTotal ? hundredths(total) : undefined,
    outOf: hundredths(outOf),
    share: shareOf(total),
    shareBeforePenalty: shareOf(earned),
    penalty: hundredths(earned - total),
    comment: commentSlot.values.join('\n\n'),
    commentSlot,
    lateSlot,
  };
}

/** It has no effect on a student who has work that is marked. */
export function missingSlot(
  marking: Marking,
  student: { keys: string[] },
): Slot<MissingWork> {
  return new Slot(marking, student, ['missing']);
}

/** What the teacher should know of the marks that are not in any total. */
export function markingRemarks(rows: MarkedRow[], marking: Marking): string[] {
  const unfinished = unfinishedParts(rows).map(unfinishedText);
  return [
    ...unfinished,
    ...unmarkedProjects(rows),
    ...strayMarks(rows, marking),
  ];
}

export function unmarkedProjects(rows: MarkedRow[]): string[] {
  return (rows[0]?.cells ?? []).flatMap(({ exercise }, column) => {
    const { length } = rows.filter(({ cells }) => cells[column].isOwed);
    if (!exercise.isProject || length === 0) return [];
    return (
      `${exercise.id} is a project, which you mark by its rubric on the desk. ` +
      `Until then there is no total for ${count(length, 'student')}.`
    );
  });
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
