import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { titleOf } from '../../../../grading/Row';
import { Button } from '../../../shared/components/Button';
import { isDialogOpen } from '../../../shared/components/Dialog';
import {
  addressParts,
  answerAddress,
  replaceAddress,
  studentCode,
} from '../../address';
import { news } from '../../news';
import type { ResultsProps } from '../assignment/AssignmentProps';
import { choicesOf, Select } from '../controls';
import type { SelectChoice } from '../controls';
import { AnswerPanes } from './AnswerPanes';
import { alikeAnswers } from './AnswerProps';
import type { AlikeAnswers } from './AnswerProps';
import { MarkForm } from './MarkForm';
import { nextStop, orders, stops } from './route';
import type { TablePlace } from './route';

/** One answer at a time: its code, its verdict, and the teacher's marks. */
export function MarkTab(props: ResultsProps): JSX.Element | null {
  const { own, results, isComplete } = props;
  const { rows, exercises } = results;
  const [code, exerciseId] = addressParts().slice(4);
  const student = rows.findIndex(({ keys }) =>
    keys.some((key) => studentCode(key) === code),
  );
  const column = exercises.findIndex(({ id }) => id === exerciseId);
  if (student >= 0 && column >= 0)
    return <OpenAnswer {...props} place={{ student, column }} />;
  // The answer that the address names may be still to come.
  if (code && !isComplete) return null;
  return <Redirect to={answerAddress(own, rows[0], exercises[0].id)} />;
}

function Redirect({ to }: { to: string }): null {
  useLayoutEffect(() => replaceAddress(to), [to]);
  return null;
}

function OpenAnswer(props: ResultsProps & { place: TablePlace }): JSX.Element {
  const { own, results, place } = props;
  const { rows, exercises } = results;
  const [route, setRoute] = useState({
    order: orders[0],
    stop: 'Every answer',
  });
  // Each exercise's answers are compared once, and not at every step.
  const compared = useMemo((): AlikeAnswers[] => [], [results.checked]);
  compared[place.column] ??= alikeAnswers(results.checked.rows, place.column);
  const answer = { ...props, ...place, alike: compared[place.column] };
  const form = useRef<HTMLDivElement>(null);
  /** The id of the control that the next answer's form begins in, or '' for its first. */
  const focusId = useRef<string | undefined>('');
  const addressOf = ({ student, column }: TablePlace): string =>
    answerAddress(own, rows[student], exercises[column].id);
  const address = addressOf(place);

  function go(next: TablePlace): void {
    const { activeElement } = document;
    focusId.current = form.current?.contains(activeElement)
      ? activeElement?.id
      : undefined;
    replaceAddress(addressOf(next));
  }

  function step(way: 1 | -1): void {
    if (form.current?.querySelector('[aria-invalid=true]')) return;
    const next = nextStop(rows, place, route, way);
    if (next) go(next);
    else news.emit(`There is none ${way > 0 ? 'after' : 'before'} this one.`);
  }

  useLayoutEffect(() => {
    if (form.current && focusId.current !== undefined)
      focusIn(form.current, focusId.current);
  }, [address]);
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const way = wayOf(event);
      if (!way || isDialogOpen()) return;
      event.preventDefault();
      step(way);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });

  const numbered = (labels: string[]): SelectChoice[] =>
    labels.map((label, at) => [`${at}`, label]);
  return (
    <div class="marking">
      <div class="bar">
        {own.assignment?.kind !== 'tutorial' && (
          <Select
            label="Exercise"
            isLabelUnseen
            value={`${place.column}`}
            choices={numbered(
              exercises.map(({ label, title }) => `${label}. ${title}`),
            )}
            onChange={(at) => go({ ...place, column: Number(at) })}
          />
        )}
        <Select
          label="Student"
          isLabelUnseen
          value={`${place.student}`}
          choices={numbered(rows.map(titleOf))}
          onChange={(at) => go({ ...place, student: Number(at) })}
        />
        <span class="hint">
          {place.student + 1} of {rows.length}
        </span>
        <Button onClick={() => step(-1)}>Previous</Button>
        <Button class="primary" onClick={() => step(1)}>
          Next
        </Button>
        <Select
          label="Go through one"
          value={route.order}
          choices={choicesOf(orders)}
          onChange={(order) => setRoute({ ...route, order })}
        />
        <Select
          label="Stop at"
          value={route.stop}
          choices={choicesOf(Object.keys(stops))}
          onChange={(stop) => setRoute({ ...route, stop })}
        />
      </div>
      <AnswerPanes key={address} {...answer} />
      <div class="form" ref={form}>
        <MarkForm key={address} {...answer} />
      </div>
    </div>
  );
}

/** The next answer may lack the box that had the focus. */
function focusIn(form: HTMLElement, id: string): void {
  const boxes = [
    ...form.querySelectorAll<HTMLElement>(
      ':is(input, select, textarea):enabled',
    ),
  ];
  const box = boxes.find((each) => each.id === id) ?? boxes[0];
  box.focus({ preventScroll: true });
  if (box instanceof HTMLInputElement) box.select();
}

function wayOf(event: KeyboardEvent): 1 | -1 | undefined {
  const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
  const isIn = (selector: string): boolean =>
    target instanceof Element && target.matches(selector);
  if (
    key === 'Enter' &&
    (ctrlKey || metaKey || isIn('.form .number, .form select'))
  ) {
    return shiftKey ? -1 : 1;
  }
  const isEmptyMark = isIn('.form .number') && Object(target).value === '';
  if (altKey || metaKey || (isIn('input, textarea, select') && !isEmptyMark))
    return;
  if (key === 'ArrowLeft') return -1;
  if (key === 'ArrowRight') return 1;
}
