import { CheckerFault } from '../../checker/CheckerClient';
import type { CheckerClient } from '../../checker/CheckerClient';
import type { Exercise } from '../../checker/curriculum';
import { marksFor } from '../../checker/marks';
import { oneLine } from './names';
import type { Marked, Row } from './Row';
import type { Submission } from './submissions';

export async function mark(
  { answers, ...student }: Submission,
  exercises: Exercise[],
  checker: Pick<CheckerClient, 'check'>,
): Promise<{ row: Row; marked: Marked[] }> {
  const notes = [...student.notes];
  const row: Row = { ...student, notes, isRead: !!answers, cells: [] };
  const marked: Marked[] = [];
  if (answers && !exercises.some(({ id }) => answers.has(id))) {
    notes.push('None of the exercises that are graded was handed in.');
  }
  for (const exercise of exercises) {
    const { id } = exercise;
    const files = answers?.get(id);
    if (!files) {
      row.cells.push({ status: 'missing' });
      continue;
    }
    try {
      // After a fault there is a new worker, which may do better.
      const verdict = await checker
        .check(id, files)
        .catch(() => checker.check(id, files));
      const marks = marksFor(exercise, verdict);
      row.cells.push({ status: verdict.status, marks });
      marked.push({ exercise, files, verdict, marks });
      if (verdict.error?.kind === 'time') {
        notes.push(`${id} ran out of time, which a busy computer can cause.`);
      }
    } catch (error) {
      if (!(error instanceof CheckerFault)) throw error;
      row.cells.push({ status: 'unchecked' });
      notes.push(
        `${id} must be marked by hand. ${oneLine(error.message, 200)}`,
      );
    }
  }
  return { row, marked };
}
