import $ from 'jquery/slim';
import { titleOf } from '../../../../grading/Row';
import type { Row } from '../../../../grading/Row';
import { markup, panelId } from '../../../../grading/report/html';
import type { Markup } from '../../../../grading/report/html';
import { button, showNews } from '../../../shared/controls';
import type { Desk } from '../../Desk';
import {
  fill,
  redrawOn,
  keepingFocus,
  labelled,
  nothingYet,
  select,
} from '../drawing';
import { progress } from '../progress';
import { answerPanes } from './answer';
import { markingForm, standing } from './form';
import { Route, stops } from './route';
import type { Spot } from './route';

/** One answer at a time: its code, its verdict, and the teacher's marks. */
export function markView(desk: Desk): JQuery {
  const route = new Route(desk);
  let spot: Spot = { student: 0, column: 0 };
  /** Rows come and go, so the open answer is found again by its names. */
  let open: { row: Row; id: string; outsideChanges: number } | undefined;
  let address = '';

  const list = (name: string, key: keyof Spot): JQuery =>
    select([], '', (at) => go({ ...spot, [key]: Number(at) })).attr({
      id: `mark-${key}`,
      'aria-label': name,
    });
  const columns = list('Exercise', 'column');
  const students = list('Student', 'student');
  const counter = $('<span class="hint">');
  const panes = $('<div class="panes">');
  const summary = $('<div class="standing">');
  const form = $('<div class="stack">');
  const empty = $('<div>');
  const orders = select(
    [
      ['question', 'Question'],
      ['student', 'Student'],
    ],
    route.order,
    (order) => {
      route.order = order === 'student' ? order : 'question';
    },
  );
  const kinds = select(
    Object.keys(stops).map((each) => [each, each]),
    route.stop,
    (stop) => (route.stop = stop),
  );
  const work = $('<div class="marking">').append(
    $('<div class="bar">').append(
      columns,
      students,
      counter,
      button('Previous', () => step(-1)),
      button('Next', () => step(1)).addClass('primary'),
      labelled('Go through one', orders),
      labelled('Stop at', kinds),
    ),
    panes,
    $('<div class="form">').append(summary, form),
  );
  const view = $('<div class="filling">').append(progress(desk), empty, work);

  function step(way: 1 | -1): void {
    if (form.find('[aria-invalid=true]').length > 0) return;
    const next = route.from(spot, way);
    showNews(
      next ? '' : `There is none ${way > 0 ? 'after' : 'before'} this one.`,
    );
    if (next) go(next);
  }

  function go(next: Spot): void {
    spot = next;
    const { rows, exercises, outsideChanges } = desk;
    const [row, { id }] = [rows[spot.student], exercises[spot.column]];
    const isSame =
      open?.row === row &&
      open.id === id &&
      open.outsideChanges === outsideChanges;
    open = { row, id, outsideChanges };
    address = `#${panelId(spot.student, id)}`;
    if (location.hash !== address)
      history.replaceState(history.state, '', address);

    const [marked] = desk.marked([row]);
    showPlace();
    fill(summary, standing(marked, spot.column));
    if (!isSame) panes.empty().append(answerPanes(desk, spot));
    // A box that is being typed in is left alone, and is seen to afterwards.
    const hadFocus = form.find(':focus').length > 0;
    const isTyping = form.find(':focus').is('textarea, .number');
    if (!isSame || !isTyping) {
      keepingFocus(() => form.empty().append(markingForm(desk, marked, spot)));
    }
    // The next answer may lack the box that had the focus.
    if (hadFocus && form.find(':focus').length === 0) focusForm();
    if (!isSame) form.find('.number:focus').trigger('select');
  }

  function focusForm(): void {
    form
      .find(':input:enabled')
      .not('button')[0]
      ?.focus({ preventScroll: true });
  }

  function showPlace(): void {
    const { rows, exercises } = desk;
    const options = (labels: string[]): Markup =>
      markup`${labels.map((label, at) => markup`<option value="${at}">${label}</option>`)}`;
    fill(columns, options(exercises.map((e) => `${e.label}. ${e.title}`)));
    fill(students, options(rows.map(titleOf)));
    columns.val(spot.column);
    students.val(spot.student);
    counter.text(`${spot.student + 1} of ${rows.length}`);
  }

  /** Where a link leads, or else where the open answer is now. */
  function wanted(): Spot | undefined {
    const { rows, exercises } = desk;
    const link =
      location.hash !== address && /^#student-(\d+)-(.+)/.exec(location.hash);
    const student = link
      ? Number(link[1]) - 1
      : rows.findIndex(({ keys }) =>
          keys.some((key) => open?.row.keys.includes(key)),
        );
    const column = exercises.findIndex(
      ({ id }) => id === (link ? link[2] : open?.id),
    );
    if (rows[student] && column >= 0) return { student, column };
    const isWaiting = (link || open) && desk.isBusy;
    if (isWaiting || rows.length === 0 || exercises.length === 0) return;
    return { student: 0, column: 0 };
  }

  $(document).on('keydown', (event) => {
    if (work.closest('[hidden]').length > 0 || $('dialog[open]').length > 0)
      return;
    const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
    const isEnter =
      key === 'Enter' &&
      (ctrlKey || metaKey || $(target).is('.form .number, .form select'));
    const isArrow =
      /^Arrow(Left|Right)$/.test(key) &&
      !altKey &&
      !metaKey &&
      (!$(target).is('input, textarea, select') ||
        $(target).filter('.form .number').val() === '');
    if (!isEnter && !isArrow) return;
    event.preventDefault();
    step(key === 'ArrowLeft' || (isEnter && shiftKey) ? -1 : 1);
  });
  return redrawOn(desk, view, () => {
    if (desk.schoolClass.students.length === 0) {
      for (const part of [students, summary, panes, form])
        part.empty().removeData();
      open = undefined;
    }
    const found = wanted();
    const isArriving = location.hash !== address;
    work.prop('hidden', !found);
    fill(empty, !found && desk.isComplete && nothingYet);
    if (found) go(found);
    if (found && isArriving) focusForm();
  });
}
