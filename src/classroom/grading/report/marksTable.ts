import type { Exercise } from '../../checker/Course';
import { marksText, remarksOn, titleOf } from '../Row';
import type { RowCell, Row } from '../Row';
import { markup, panelId } from './html';
import type { Markup } from './html';

export function marksTable(exercises: Exercise[], rows: Row[]): Markup {
  const heads = exercises.map(
    ({ label, title }) =>
      markup`<th scope="col"><abbr title="${title}">${label}</abbr></th>`,
  );
  const outOf = Math.max(0, ...rows.map((row) => row.outOf));
  const passes = exercises.map((_, at) => {
    const passed = rows.filter(({ cells }) => cells[at].status === 'passed');
    return markup`<td>${passed.length}</td>`;
  });
  return markup`<p class="legend">
      <span><b class="passed">✓</b> passed</span>
      <span><b class="failed">0.5</b> not passed, with its marks</span>
      <span><b class="untouched">0</b> not started</span>
      <span><b class="missing">–</b> not handed in</span>
      ${exercises.some(({ points }) => !points) && markup`<span><b class="failed">✗</b> a wrong prediction, which costs nothing</span>`}
    </p>
    <div class="sheet" tabindex="0" role="region" aria-label="Table of marks">
    <table>
      <thead><tr><th scope="col">Student</th>
        <th scope="col">Total of ${outOf}</th>${heads}</tr></thead>
      <tbody>${rows.map((row, at) => tableRow(row, at, outOf))}</tbody>
      <tfoot><tr><th scope="row">Students who passed</th><td></td>${passes}</tr></tfoot>
    </table></div>`;
}

function tableRow(row: Row, student: number, outOf: number): Markup {
  const cells = row.cells.map((cell) => {
    const { exercise } = cell;
    const text = sign(cell);
    const label = `${text}: ${titleOf(row)}, exercise ${exercise.label}, ${marksText(cell)}`;
    return markup`<td class="${cell.status}"><a href="#${panelId(student, exercise.id)}" aria-label="${label}">${text}</a></td>`;
  });
  const notGraded = markup`<td class="missing" colspan="${cells.length}">not graded</td>`;
  return markup`<tr><th scope="row"><bdi>${row.name}</bdi>
    <small>${row.id}</small>
    ${row.isLate && markup`<small class="late">late</small>`}
    ${remarksOn(row).length > 0 && markup`<small><a href="#note-${student + 1}">note</a></small>`}
    </th><td class="total">${row.total}${row.total !== undefined && row.outOf < outOf && markup`<small> of ${row.outOf}</small>`}</td>${row.isRead || row.total !== undefined ? cells : notGraded}</tr>`;
}

function sign({ status, marks, outOf }: RowCell): string {
  if (marks === undefined) return status === 'missing' ? '–' : '?';
  if (status === 'passed' && marks === outOf) return '✓';
  return status === 'failed' && !outOf ? '✗' : String(marks);
}
