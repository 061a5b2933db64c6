import $ from 'jquery/slim';
import { count } from '../../../checker/count';
import { listText } from '../../../grading/text';
import { workedOn } from '../../../grading/students';
import { groupBy } from '../../../coursework/groupBy';
import { oldTestOf } from '../../../coursework/papers/Paper';
import { markup } from '../../../grading/report/html';
import type { Markup } from '../../../grading/report/html';
import { classHeadline } from '../../../grading/summary';
import { marksTable } from '../../../grading/report/marksTable';
import { notes } from '../../../grading/report/sections';
import { button } from '../../shared/controls';
import type { Desk } from '../Desk';
import {
  card,
  fill,
  redrawOn,
  keepingFocus,
  labelled,
  select,
} from './drawing';
import { inputCards } from './inputs';
import { progress } from './progress';
import { openWeights } from './weights';

const firstSteps = markup`<h2>From the download to the gradebook</h2>
  <ol class="steps">
    <li><a href="#set">Set work</a>: save a lab and post it. Each student hands in one file.</li>
    <li>Download the submissions and export the gradebook, and drop both here.</li>
    <li>The code is marked for you. Read it, change marks and comment, if you like.</li>
    <li>Save the filled gradebook and the feedback, and upload them.</li>
  </ol>`;

/** The class's files go in at the top, and its rows appear below. */
export function takeInView(desk: Desk): JQuery {
  const questions = $('<div>');
  let asked: unknown;
  const lead = $('<p class="lead">');
  const onwards = $('<div class="bar onwards">').append(
    lead,
    button('Exercises and weights', () => openWeights(desk)),
    button('Read their work', () => (location.hash = 'mark')),
    button('Get the files', () => (location.hash = 'give')).addClass('primary'),
  );
  const gaps = $('<div>');
  const noted = $('<div class="report">');
  const table = $('<div class="report">');
  const view = $('<div>').append(
    inputCards(desk),
    progress(desk),
    testWord(desk),
    onwards,
    gaps,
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
  return redrawOn(desk, view, () => {
    // Until a test has its word, the table would say only that nobody is graded.
    const { students } = desk.schoolClass;
    const lacksWord =
      desk.exercises.length === 0 && students.some(({ paper }) => paper);
    const rows = lacksWord ? [] : desk.marked();
    const isShown = desk.isComplete && rows.length > 0;
    onwards.prop('hidden', !isShown);
    lead.text(isShown ? classHeadline(rows, desk.exercises) : '');
    // A list that is open must not close each time that a row comes in.
    if (asked !== desk.schoolClass) {
      asked = desk.schoolClass;
      keepingFocus(() => questions.empty().append(nameQuestions(desk)));
    }
    fill(
      gaps,
      isShown &&
        markup`${cautions(desk).map((each) => markup`<p class="flag">${each}</p>`)}`,
    );
    fill(noted, desk.isComplete && notes(rows, desk.classNotes()));
    const isNew = desk.folder.downloads.length === 0 && !desk.isBusy;
    fill(
      table,
      rows.length > 0 ? marksTable(desk.exercises, rows) : isNew && firstSteps,
    );
  });
}

/** Where the graded exercises may not be those that the class was set. */
function cautions(desk: Desk): Markup[] {
  const { exercises, usualExercises, marking, assignment } = desk;
  const { students } = desk.schoolClass;
  const chosen = marking.exerciseIds();
  const graded = exercises.map(({ id }) => id);
  const unticked = usualExercises
    .map(({ id }) => id)
    .filter((id) => !graded.includes(id));
  const lacking = (chosen ?? []).filter((id) => id && !graded.includes(id));
  // One keen student's extra exercise would cost everyone else a mark.
  const started = students
    .filter(({ answers }) => answers)
    .map((each) => workedOn([each], assignment));
  const rare = (chosen || desk.word ? [] : exercises).filter(
    (each) =>
      started.filter((own) => own.includes(each)).length * 5 <= started.length,
  );
  const tutorials = students.filter(({ tutorial }) => tutorial).length;
  return [
    rare.length > 0 &&
      markup`Few students worked on ${listText(rare.map(({ id }) => id))}, yet it counts in everyone’s total. If you did not set it, untick it under “Exercises and weights”.`,
    unticked.length > 0 &&
      markup`There is work on ${listText(unticked)}, which is not ticked under “Exercises and weights”.`,
    lacking.length > 0 &&
      markup`The marking has ${listText(lacking)}, which this desk lacks. <a href="#own">Add it</a>, or the totals will differ.`,
    tutorials > 0 &&
      markup`${count(tutorials, 'student')} handed in the tutorial. <a href="#tutorial">See how far they got</a>.`,
  ].filter((each) => each !== false);
}

/** Papers are marked only by a word that the teacher has seen. */
function testWord(desk: Desk): JQuery {
  const box = $<HTMLInputElement>('<input type="text" autocomplete="off">');
  const use = (): Promise<void> =>
    desk.setWord(
      box[0].value.trim() ? oldTestOf(box[0].value).seed : undefined,
    );
  const view = $('<p class="buttons onwards" hidden>').append(
    labelled('These are papers of the test', box),
    button('Mark them by this word', use),
  );
  return redrawOn(desk, view, () => {
    const words = desk.schoolClass.students.flatMap(
      ({ paper }) => paper?.seed ?? [],
    );
    const [[commonest] = []] = [...groupBy(words, String).values()].sort(
      (a, b) => b.length - a.length,
    );
    const word = desk.word ?? commonest;
    view.prop('hidden', word === undefined).toggleClass('flag', !desk.word);
    if (!box.is(':focus')) box.val(word ?? '');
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
