import $ from 'jquery/slim';
import type { Exercise } from '../../../checker/Course';
import { marksFor } from '../../../checker/marks';
import { whyAnswer } from '../../../checker/why';
import type { Lab } from '../Lab';
import { closeDialog, openDialog, setText } from '../../shared/controls';

export const statusLabels = {
  passed: 'Passed',
  failed: 'Not yet',
  untouched: 'Not started',
  unchecked: 'Checking…',
  fault: 'Not checked',
  begun: 'Begun',
};

/** The row of exercises in the header, and the list behind its button. */
export function showProgress(lab: Lab): void {
  let links: JQuery[] = [];
  lab.on(['list', 'open', 'verdict'], () => {
    const { exercises } = lab;
    if (links.length !== exercises.length) {
      links = exercises.map(({ id, label }) =>
        $('<a>', { href: `#${id}` }).text(label),
      );
      $('#steps')
        .empty()
        .append(links.map((link) => $('<li>').append(link)));
    }
    const statuses = exercises.map((each) => statusOf(lab, each));
    exercises.forEach((exercise, index) => {
      const status = statuses[index];
      const label = `${exercise.label}. ${exercise.title}: ${statusLabels[status]}`;
      const current = exercise === lab.exercise ? 'page' : null;
      links[index].attr('aria-current', current);
      if (links[index].attr('title') === label) return;
      links[index].attr({
        class: status,
        title: label,
        'aria-label': label,
      });
    });
    const aim = lab.sitting ? 'begun' : 'passed';
    const done = statuses.filter((status) => status === aim).length;
    setText('#list', `${done} of ${exercises.length} ${aim}`);
    $('#dialog[open] .results').each((_, table) => fill($(table), lab));
  });
  $('#list').on('click', () => openDialog('Exercises', [results(lab)]));
}

/** Every exercise with its result. It keeps up while the dialog is open. */
export function results(lab: Lab): JQuery {
  const heads = ['Exercise', 'Minutes', 'Result', 'Why', 'Marks'];
  const rows = lab.exercises.map(({ id, label, title, minutes }) =>
    $('<tr>').append(
      $('<th scope="row">').append(
        $('<a>', { href: `#${id}` })
          .text(`${label}. ${title}`)
          .on('click', closeDialog),
      ),
      $('<td>').text(minutes),
      '<td class="result"></td><td class="why"></td><td class="marks"></td>',
    ),
  );
  const table = $('<table class="results">').append(
    '<caption class="bad" aria-live="polite">',
    $('<thead>').append(
      $('<tr>').append(heads.map((head) => $('<th scope="col">').text(head))),
    ),
    $('<tbody>').append(rows),
    '<tfoot><tr><th scope="row">Total</th><td colspan="4" class="total">',
  );
  if (lab.sitting) table.find('tfoot, tr > :nth-child(n + 4)').remove();
  fill(table, lab);
  return table;
}

function fill(table: JQuery, lab: Lab): void {
  let [earned, possible, isKnown] = [0, 0, true];
  lab.exercises.forEach((exercise, index) => {
    const status = statusOf(lab, exercise);
    const verdict = lab.verdict(exercise);
    const marks = verdict ? marksFor(exercise, verdict) : 0;
    const isUnknown = status === 'unchecked' || status === 'fault';
    const row = table.find('tbody tr').eq(index);
    const lacksWhy = exercise.why && status !== 'untouched' ? 'Missing' : '';
    const why = verdict?.why ?? whyAnswer(lab.files(exercise));
    row.attr('class', status);
    row.find('.result').text(statusLabels[status]);
    row.find('.why').text(why ? 'Answered' : lacksWhy);
    row
      .find('.marks')
      .text(exercise.points === 0 ? 'Unmarked' : isUnknown ? '' : marks);
    earned += marks;
    possible += exercise.points;
    isKnown &&= !isUnknown;
  });
  const total = `${Number(earned.toFixed(2))} of ${possible}`;
  table
    .find('.total')
    .text(isKnown ? total : statusLabels[lab.fault ? 'fault' : 'unchecked']);
  const fault = lab.fault?.split('\n')[0];
  const still = 'Your hand-in will still hold all of your work.';
  table.find('caption').text(fault ? `${fault} ${still}` : '');
}

function statusOf(lab: Lab, exercise: Exercise): keyof typeof statusLabels {
  if (!lab.isStarted(exercise)) return 'untouched';
  if (lab.sitting) return 'begun';
  const verdict = lab.isJudged(exercise) && lab.verdict(exercise);
  if (verdict) return verdict.status;
  return lab.fault ? 'fault' : 'unchecked';
}
