import type { VNode } from 'preact';
import { isProjectWork, marksText, remarksOn, titleOf } from '../Row';
import type { RowCell, Row } from '../Row';
import { AnswerLink } from './links';
import type { ClassResults } from './sections';

export function MarksTable({ rows, exercises }: ClassResults): VNode {
  const passes = (column: number): number =>
    rows.filter(({ cells }) => cells[column].status === 'passed').length;
  return (
    <>
      <div class="sheet" tabIndex={0} role="region" aria-label="Table of marks">
        <table>
          <thead>
            <tr>
              <th scope="col">Student</th>
              <th scope="col">Total of {rows[0]?.outOf ?? 0}</th>
              {exercises.map(({ label, title }) => (
                <th scope="col">
                  <abbr title={title}>{label}</abbr>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows.map(tableRow)}</tbody>
          <tfoot>
            <tr>
              <th scope="row">Students who passed</th>
              <td />
              {exercises.map(({ isProject }, column) => (
                <td>{!isProject && passes(column)}</td>
              ))}
            </tr>
          </tfoot>
        </table>
      </div>
      <p class="legend">
        <span>
          <b class="passed">✓</b> passed
        </span>
        <span>
          <b class="failed">0.5</b> not passed, with its marks
        </span>
        <span>
          <b class="untouched">0</b> not started
        </span>
        <span>
          <b class="missing">–</b> not handed in
        </span>
        {exercises.some(({ isProject }) => isProject) && (
          <span>
            <b>?</b> a project for you to mark
          </span>
        )}
        {exercises.some(
          ({ predictions, points }) => predictions && !points,
        ) && (
          <span>
            <b class="failed">✗</b> a wrong prediction, which costs nothing
          </span>
        )}
      </p>
    </>
  );
}

function tableRow(row: Row, student: number): VNode {
  const isGraded = row.isRead || row.total !== undefined;
  return (
    <tr key={row.key}>
      <th scope="row">
        <bdi>{row.name}</bdi> <small>{row.id}</small>{' '}
        {row.isLate && <small class="late">late</small>}{' '}
        {remarksOn(row).length > 0 && (
          <small>
            <a href={`#note-${student + 1}`}>note</a>
          </small>
        )}
      </th>
      <td class="total">{row.total}</td>
      {isGraded ? (
        row.cells.map((cell) => tableCell(row, cell))
      ) : (
        <td class="missing" colSpan={row.cells.length}>
          not graded
        </td>
      )}
    </tr>
  );
}

function tableCell(row: Row, cell: RowCell): VNode {
  const { id, label } = cell.exercise;
  const text = sign(cell);
  const words = `${text}: ${titleOf(row)}, exercise ${label}, ${marksText(cell)}`;
  return (
    <td class={isProjectWork(cell) ? undefined : cell.status}>
      <AnswerLink row={row} id={id} label={words}>
        {text}
      </AnswerLink>
    </td>
  );
}

function sign(cell: RowCell): string {
  const { status, marks, outOf } = cell;
  if (marks === undefined) return status === 'missing' ? '–' : '?';
  if (isProjectWork(cell)) return String(marks);
  if (status === 'passed' && marks === outOf) return '✓';
  return status === 'failed' && !outOf ? '✗' : String(marks);
}
