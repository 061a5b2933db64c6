import $ from 'jquery/slim';
import { headline } from '../../../course/grading/summary';
import { marksTable } from '../../../course/report/marksTable';
import { notes } from '../../../course/report/sections';
import { button } from '../../shared/controls';
import type { Desk } from '../Desk';
import { card, fill, follow, keepingFocus, labelled, select } from './drawing';
import { inputCards } from './inputs';
import { weightsButton } from './weights';

/** The class's files go in at the top, and its rows appear below. */
export function takeInView(desk: Desk): JQuery {
  const questions = $('<div>');
  const lead = $('<p class="lead">');
  const onwards = $('<div class="bar onwards">').append(
    lead,
    weightsButton(desk),
    button('Read their work', () => (location.hash = 'mark')),
    button('Get the files', () => (location.hash = 'give')).addClass('primary'),
  );
  const noted = $('<div class="report">');
  const table = $('<div class="report">');
  const view = $('<div>').append(
    inputCards(desk),
    progress(desk),
    onwards,
    questions,
    noted,
    table,
  );

  table.on('click', 'a[href^="#note-"]', function (this: HTMLAnchorElement) {
    const note = noted.find(this.hash);
    note.closest('details').prop('open', true);
    note.attr('tabindex', -1)[0].focus();
    return false;
  });
  return follow(desk, view, () => {
    const rows = desk.marked();
    const isShown = desk.isComplete && rows.length > 0;
    onwards.prop('hidden', !isShown);
    lead.text(isShown ? headline(rows, desk.exercises) : '');
    keepingFocus(() => questions.empty().append(nameQuestions(desk)));
    fill(noted, desk.isComplete && notes(rows, desk.classNotes()));
    fill(table, rows.length > 0 && marksTable(desk.exercises, rows));
  });
}

/** Shown wherever the teacher would otherwise see only part of the class. */
export function progress(desk: Desk): JQuery {
  const bar = $('<progress aria-label="Marking">');
  const words = $('<span role="status">');
  const cancel = button('Cancel', () => desk.cancel());
  const goOn = button('Go on marking', () => desk.grade()).addClass('primary');
  const view = $('<div class="bar progress" hidden>').append(
    bar,
    words,
    cancel,
    goOn,
  );
  return follow(desk, view, () => {
    const [value, max] = [desk.rows.length, desk.schoolClass.students.length];
    const isReading = value === max;
    view.prop('hidden', desk.isComplete);
    if (isReading) bar.removeAttr('value');
    else bar.attr({ value, max });
    words.text(isReading ? 'Reading…' : `${value} of ${max} students marked`);
    cancel.prop('hidden', !desk.isBusy);
    goOn.prop('hidden', desk.isBusy);
  });
}

function nameQuestions(desk: Desk): JQuery[] {
  const lines = desk.schoolClass.questions.map((question, at) => {
    const { key, text, choices, answer } = question;
    const labels = ['Not decided', ...choices.map(({ label }) => label)];
    const values = [null, ...choices.map(({ value }) => value)];
    const list = select(
      labels.map((label, index) => [String(index), label]),
      String(Math.max(0, values.indexOf(answer ?? null))),
      (index) => {
        desk.marking.decide(['owner', key], values[Number(index)]);
        desk.decided();
      },
    );
    return labelled(text, list.attr('id', `owner-${at}`)).toggleClass(
      'flag',
      answer === undefined,
    );
  });
  return lines.length > 0
    ? [card('Whose is it?', ...lines).addClass('questions')]
    : [];
}
