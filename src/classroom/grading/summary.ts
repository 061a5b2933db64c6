import { count } from '../checker/count';
import type { Exercise } from '../checker/Course';
import { oneLine } from './text';
import type { FilledGradebook } from './roster/fillGradebook';
import { notesOn, titleOf } from './Row';
import type { Row } from './Row';
import type { ClassNotes } from './students';

/** "28 of 30 students graded on 7 exercises. Median 4.5 of 5. 2 late." */
export function classHeadline(all: Row[], exercises: Exercise[]): string {
  const rows = all.filter(({ isUnclaimed }) => !isUnclaimed);
  const unclaimed = all.length - rows.length;
  const totals = rows.flatMap((row) => row.total ?? []).sort((a, b) => a - b);
  const middle = (totals.length - 1) / 2;
  const median = (totals[Math.floor(middle)] + totals[Math.ceil(middle)]) / 2;
  const points = Math.max(...rows.map(({ outOf }) => outOf));
  const late = rows.filter(({ isLate }) => isLate).length;
  const sentences = [
    `${totals.length} of ${count(rows.length, 'student')} graded on ` +
      `${count(exercises.length, 'exercise')}.`,
    totals.length && points && `Median ${+median.toFixed(2)} of ${points}.`,
    late && `${late} late.`,
    unclaimed && `${count(unclaimed, 'hand-in')} in doubt.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** What the command prints at the end, up to the list of files. */
export function summaryText(
  rows: Row[],
  exercises: Exercise[],
  { unplaced, remarks }: ClassNotes,
): string {
  const list = (title: string, lines: string[]): string =>
    lines.length > 0 ? `${[title, ...lines].join('\n  ')}\n\n` : '';
  const notesOf = (some: Row[]): string[] =>
    some.flatMap((row) => {
      const lines = notesOn(row);
      return lines.length > 0 ? [[titleOf(row), ...lines].join('\n    ')] : [];
    });
  return (
    list('Notes', [...remarks, ...notesOf(rows.filter((row) => row.isRead))]) +
    list('Not placed', unplaced) +
    list('Not graded', notesOf(rows.filter((row) => !row.isRead))) +
    classHeadline(rows, exercises)
  );
}

/** What importing the gradebook will change. */
export function previewText(filled: FilledGradebook): string {
  const { fileName, column, changes, skipped, advice } = filled;
  return [
    `Importing ${fileName} sets ${column.heading}, out of ${column.outOf}:`,
    ...changes.map(
      ({ name, before, after }) =>
        `  ${name}: ${oneLine(before) || 'blank'} -> ${after}`,
    ),
    ...skipped.map(({ name, reason }) => `  Left as it is: ${name} ${reason}.`),
    ...advice,
  ].join('\n');
}
