import type { Exercise } from '../../checker/curriculum';
import {
  marksText,
  pointsOf,
  remarksOn,
  titleOf,
  totalOf,
} from '../grading/Row';
import type { Cell, Row } from '../grading/Row';
import { markup, panelId } from './html';
import type { Markup } from './html';

export function marksTable(exercises: Exercise[], rows: Row[]): Markup {
  const heads = exercises.map(
    ({ number, title }) =>
      markup`<th scope="col"><abbr title="${title}">${number}</abbr></th>`,
  );
  const passes = exercises.map((_, at) => {
    const passed = rows.filter(({ cells }) => cells[at].status === 'passed');
    return markup`<td>${passed.length}</td>`;
  });
  return markup`<p class="key">
      <span><b class="passed">✓</b> passed</span>
      <span><b class="failed">0.5</b> not passed, with its marks</span>
      <span><b class="untouched">0</b> not started</span>
      <span><b class="missing">–</b> not handed in</span>
      ${exercises.some(({ points }) => !points) && markup`<span><b class="failed">✗</b> a wrong prediction, which costs nothing</span>`}
    </p>
    <div class="scroll" tabindex="0" role="region" aria-label="Table of marks">
    <table>
      <thead><tr><th scope="col">Student</th>
        <th scope="col">Total of ${pointsOf(exercises)}</th>${heads}</tr></thead>
      <tbody>${rows.map((row, at) => tableRow(row, at, exercises))}</tbody>
      <tfoot><tr><th scope="row">Students who passed</th><td></td>${passes}</tr></tfoot>
    </table></div>`;
}

function tableRow(row: Row, student: number, exercises: Exercise[]): Markup {
  const cells = row.cells.map((cell, at) => {
    const exercise = exercises[at];
    const text = sign(exercise, cell);
    const label = `${text}: ${titleOf(row)}, exercise ${exercise.number}, ${marksText(exercise, cell)}`;
    const content =
      cell.marks === undefined
        ? text
        : markup`<a href="#${panelId(student, exercise.id)}" aria-label="${label}">${text}</a>`;
    return markup`<td class="${cell.status}">${content}</td>`;
  });
  const notGraded = markup`<td class="missing" colspan="${cells.length}">not graded</td>`;
  return markup`<tr><th scope="row"><bdi>${row.name}</bdi>
    <small>${row.id}</small>
    ${row.isLate && markup`<small class="late">late</small>`}
    ${remarksOn(row).length > 0 && markup`<small><a href="#note-${student + 1}">note</a></small>`}
    </th><td class="total">${totalOf(row)}</td>${row.isRead ? cells : notGraded}</tr>`;
}

function sign({ points }: Exercise, { status, marks }: Cell): string {
  if (status === 'passed') return '✓';
  if (status === 'missing') return '–';
  if (status === 'unchecked') return '?';
  return status === 'failed' && !points ? '✗' : String(marks);
}
