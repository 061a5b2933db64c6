import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { count } from '../../../../checker/count';
import { hundredths } from '../../../../grading/amounts';
import type { MarkedRow } from '../../../../grading/marking/applyMarking';
import type { MarkingChange } from '../../../../grading/marking/Decision';
import { outOfFor } from '../../../../grading/marking/markColumn';
import type {
  MarkedCell,
  PartMark,
} from '../../../../grading/marking/markColumn';
import type { Slot } from '../../../../grading/marking/Slot';
import {
  isProjectWork,
  marksText,
  remarksOn,
  titleOf,
} from '../../../../grading/Row';
import { Button } from '../../../shared/components/Button';
import { Checkbox, NumberBox, Select, TextBox } from '../controls';
import type { SelectChoice } from '../controls';
import type { AnswerProps } from './AnswerProps';
import { CommentSharing, MarkSharing } from './sharing';

type Decide = (changes: MarkingChange[]) => void;

/** Everything in it is saved as it is typed. */
export function MarkForm(props: AnswerProps): JSX.Element {
  const { desk, own, results, student, column } = props;
  const row = results.rows[student];
  const cell = row.cells[column];
  const decide: Decide = (changes) => desk.store.decide(own.id, changes);
  const marks = cell.partMarks.filter(
    ({ part, weight }) => part.aspect !== 'code' || weight > 0,
  );
  return (
    <>
      <Standing row={row} cell={cell} />
      <div class="stack">
        {marks.map((mark) => (
          <MarkLine key={mark.part.key} mark={mark} decide={decide} />
        ))}
        <MarkSharing {...props} />
        <CommentLine
          label="Comment"
          id="comment"
          slot={cell.commentSlot}
          decide={decide}
        />
        <CommentSharing {...props} />
        <CommentLine
          label="On all their work"
          id="overall"
          slot={row.commentSlot}
          decide={decide}
        />
        <Checkbox
          label="Late"
          id="late"
          checked={Boolean(row.isLate)}
          onChange={(isOn) => decide(row.lateSlot.changesFor(isOn))}
        />
        <p class="hint">
          Enter goes on, and Shift+Enter back. In a comment, add Ctrl.
        </p>
      </div>
    </>
  );
}

/** Whose answer this is, and what it earns as things stand. */
function Standing(props: { row: MarkedRow; cell: MarkedCell }): JSX.Element {
  const { row, cell } = props;
  const remarks = remarksOn(row);
  const tone = cell.status === 'passed' ? 'good' : 'bad';
  const waiting = cell.partMarks.filter(
    ({ counts, weight }) => !counts && weight > 0,
  );
  const aspects = new Set(
    waiting.map(({ part }) => (part.aspect === 'why' ? '“why”' : 'rubric')),
  );
  return (
    <div class="standing">
      <h3>
        <bdi>{titleOf(row)}</bdi>
      </h3>
      <p role="status">
        <b class={isProjectWork(cell) ? undefined : tone}>{marksText(cell)}</b>
        <br />
        {row.total === undefined
          ? 'No total'
          : `Total ${row.total} of ${row.outOf}`}
        {Boolean(row.penalty) && `, after ${row.penalty} off for lateness`}
      </p>
      {[...aspects].map((aspect) => (
        <p class="hint">The {aspect} counts once it is marked for everybody.</p>
      ))}
      {cell.flags.map((flag) => (
        <p class="flag">{flag}</p>
      ))}
      {remarks.length > 0 && (
        <details class="hint">
          <summary>{count(remarks.length, 'note')}</summary>
          {remarks.join(' ')}
        </details>
      )}
    </div>
  );
}

function MarkLine(props: { mark: PartMark; decide: Decide }): JSX.Element {
  const { mark, decide } = props;
  const { part, slot, usual } = mark;
  const most = outOfFor(mark);
  const marks = (share: number): number => hundredths(share * most);
  const given = slot.value === undefined ? null : marks(slot.value);
  const give = (value: number | null): void =>
    decide(slot.changesFor(value === null ? null : value / most));
  const common = { id: `mark-${part.key}`, disabled: slot.values.length > 1 };
  const levels = (part.levels ?? []).map((words, at): SelectChoice => [
    `${at}`,
    `${at}: ${words}`,
  ]);
  // A mark that was given to the rest of the class may lie between two levels.
  if (given !== null && !Number.isInteger(given))
    levels.push([`${given}`, `${given}`]);
  return (
    <>
      {part.levels ? (
        <Select
          {...common}
          label={part.name}
          value={`${given ?? ''}`}
          choices={[['', 'Unmarked'], ...levels]}
          onChange={(value) => give(value ? Number(value) : null)}
        />
      ) : (
        <NumberBox
          {...common}
          label={`${part.name} mark, of ${most}`}
          value={given}
          most={most}
          placeholder={usual === undefined ? '' : `${marks(usual)}`}
          onChange={give}
        />
      )}
      <Settling
        slot={slot}
        text={(share) => `${marks(share)}`}
        decide={decide}
      />
    </>
  );
}

function CommentLine(props: {
  label: string;
  id: string;
  slot: Slot<string>;
  decide: Decide;
}): JSX.Element {
  const { label, id, slot, decide } = props;
  const stored = slot.values.join('\n\n');
  // What is stored has no space at its end, but what is being typed may have.
  const [typed, setTyped] = useState('');
  function type(text: string): void {
    setTyped(text);
    decide(slot.changesFor(text.trim() || null));
  }
  return (
    <>
      <TextBox
        label={label}
        id={id}
        rows={2}
        value={typed.trim() === stored ? typed : stored}
        onInput={type}
      />
      <Settling slot={slot} text={(text) => `“${text}”`} decide={decide} />
    </>
  );
}

/** For a flagged slot: buttons that keep either marker's value, or the old. */
function Settling<Kind extends number | string>(props: {
  slot: Slot<Kind>;
  text(value: Kind): string;
  decide: Decide;
}): JSX.Element | null {
  const { slot, text, decide } = props;
  if (slot.values.length < 2 && !slot.isStale) return null;
  return (
    <p class="buttons flag">
      {slot.values.map((value) => (
        <Button onClick={() => decide(slot.changesFor(value))}>
          Keep {text(value)}
        </Button>
      ))}
      <Button onClick={() => decide(slot.changesFor(null))}>Clear</Button>
    </p>
  );
}
