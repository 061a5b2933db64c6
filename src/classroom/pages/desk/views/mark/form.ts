import $ from 'jquery/slim';
import { count } from '../../../../checker/count';
import { hundredths } from '../../../../grading/amounts';
import { marksText, remarksOn, titleOf } from '../../../../grading/Row';
import type { MarkedRow } from '../../../../grading/marking/applyMarking';
import { outOfFor } from '../../../../grading/marking/markCell';
import type { PartMark } from '../../../../grading/marking/markCell';
import type { Slot } from '../../../../grading/marking/Slot';
import { markup } from '../../../../grading/report/html';
import type { Markup } from '../../../../grading/report/html';
import { button, paragraph } from '../../../shared/controls';
import type { Desk } from '../../Desk';
import { checkbox, labelled, numberBox, select } from '../drawing';
import type { Spot } from './route';
import { commentSharing, markSharing } from './sharing';

/** Whose answer this is, and what it earns as things stand. */
export function standing(row: MarkedRow, column: number): Markup {
  const cell = row.cells[column];
  const total =
    row.total === undefined ? 'No total' : `Total ${row.total} of ${row.outOf}`;
  const remarks = remarksOn(row);
  return markup`<h3><bdi>${titleOf(row)}</bdi></h3>
    <p role="status"><b class="${cell.status === 'passed' ? 'good' : 'bad'}">${marksText(cell)}</b><br>
      ${total}${!!row.penalty && `, after ${row.penalty} off for lateness`}</p>
    ${cell.flags.map((flag) => markup`<p class="flag">${flag}</p>`)}
    ${remarks.length > 0 && markup`<details class="hint"><summary>${count(remarks.length, 'note')}</summary>${remarks.join(' ')}</details>`}`;
}

/** Everything in it is saved as it is typed. */
export function markingForm(desk: Desk, row: MarkedRow, spot: Spot): JQuery[] {
  const cell = row.cells[spot.column];
  const set = <Kind extends number | string | boolean>(
    slot: Slot<Kind>,
    value: Kind | null,
  ): void => {
    slot.set(value);
    desk.decided();
  };

  /** A flagged one has buttons that keep either marker's value, or the old. */
  function field<Kind extends number | string>(
    label: string,
    control: JQuery,
    slot: Slot<Kind>,
    text: (value: Kind) => string,
  ): JQuery[] {
    const { values, isStale } = slot;
    if (values.length < 2 && !isStale) return [labelled(label, control)];
    const buttons = values.map((value) =>
      button(`Keep ${text(value)}`, () => set(slot, value)),
    );
    const settle = $('<p class="buttons flag">').append(
      buttons,
      button('Clear', () => set(slot, null)),
    );
    control.one('input', () => settle.remove());
    return [labelled(label, control), settle];
  }

  function markLine({ part, weight, slot, usual }: PartMark): JQuery[] {
    if (part.aspect === 'code' && weight === 0) return [];
    const most = outOfFor(part, weight);
    const marks = (share: number): number => hundredths(share * most);
    const [share, rival] = slot.values;
    const given =
      share === undefined || rival !== undefined ? null : marks(share);
    const give = (value: number | null): void =>
      set(slot, value === null ? null : value / most);
    const levels = (part.levels ?? []).map((words, at): [string, string] => [
      `${at}`,
      `${at}: ${words}`,
    ]);
    const control = part.levels
      ? select([['', 'Unmarked'], ...levels], `${given ?? ''}`, (value) =>
          give(value ? Number(value) : null),
        )
      : numberBox(given, most, give).attr(
          'placeholder',
          usual === undefined ? '' : marks(usual),
        );
    control
      .attr('id', `mark-${part.key}`)
      .prop('disabled', rival !== undefined);
    const label = part.levels ? part.name : `${part.name} mark, of ${most}`;
    return field(label, control, slot, (each) => `${marks(each)}`);
  }

  function commentLine(
    label: string,
    id: string,
    slot: Slot<string>,
  ): JQuery[] {
    const box = $<HTMLTextAreaElement>('<textarea rows="2">')
      .attr({ id })
      .val(slot.values.join('\n\n'));
    box.on('input', () => set(slot, box[0].value.trim() || null));
    return field(label, box, slot, (text) => `“${text}”`);
  }

  const late = checkbox(!!row.isLate, (isOn) => set(row.lateSlot, isOn));
  return [
    ...cell.partMarks.flatMap(markLine),
    ...markSharing(desk, spot),
    ...commentLine('Comment', 'comment', cell.commentSlot),
    ...commentSharing(desk, spot),
    ...commentLine('On all their work', 'overall', row.commentSlot),
    labelled('Late', late.attr('id', 'late')),
    paragraph(
      'Enter goes on, and Shift+Enter back. In a comment, add Ctrl.',
      'hint',
    ),
  ];
}
