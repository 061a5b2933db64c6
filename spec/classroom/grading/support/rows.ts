import type { Row } from '../../../../src/classroom/grading/Row';
import { kite } from './downloads';

/** A student's row, with 0.75 of 1 if they sent anything. */
export function rowOf(student): Row {
  const total = student.source === '' ? undefined : 0.75;
  const cells = [{ exercise: kite, status: 'failed', marks: total, outOf: 1 }];
  const who = { name: 'Ada', id: '', keys: ['ada'], notes: [], doubts: [] };
  return {
    ...who,
    isRead: true,
    cells,
    total,
    share: total,
    outOf: 1,
    ...student,
  };
}
