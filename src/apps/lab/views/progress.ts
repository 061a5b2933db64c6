import $ from 'jquery/slim';
import type { Exercise } from '../../../checker/curriculum';
import { marksFor } from '../../../checker/marks';
import type { Lab } from '../Lab';
import { closeDialog, openDialog } from '../../shared/controls';

export const statusWords = {
  passed: 'Passed',
  failed: 'Not yet',
  untouched: 'Not started',
  unchecked: 'Checking…',
};

/** The row of exercises in the header, and the list behind its button. */
export function showProgress(lab: Lab): void {
  const { exercises } = lab.course;
  const links = exercises.map(({ id, number }) =>
    $('<a>', { href: `#${id}` }).text(number),
  );
  $('#steps').append(links.map((link) => $('<li>').append(link)));

  lab.on(['open', 'verdict'], () => {
    const statuses = exercises.map((each) => statusOf(lab, each));
    exercises.forEach((exercise, index) => {
      const status = statuses[index];
      const label = `${exercise.number}. ${exercise.title}: ${statusWords[status]}`;
      links[index].attr({
        class: status,
        title: label,
        'aria-label': label,
        'aria-current': exercise === lab.exercise ? 'page' : null,
      });
    });
    const passed = statuses.filter((status) => status === 'passed').length;
    $('#list').text(`${passed} of ${exercises.length} passed`);
    $('#dialog[open] .results').each((_, table) => fill($(table), lab));
  });
  $('#list').on('click', () => openDialog('Exercises', [results(lab)]));
}

/** Every exercise with its result. It keeps up while the dialog is open. */
export function results(lab: Lab): JQuery {
  const heads = ['Exercise', 'Minutes', 'Result', 'Why', 'Marks'];
  const rows = lab.course.exercises.map(({ id, number, title, minutes }) =>
    $('<tr>').append(
      $('<th scope="row">').append(
        $('<a>', { href: `#${id}` })
          .text(`${number}. ${title}`)
          .on('click', closeDialog),
      ),
      $('<td>').text(minutes),
      '<td class="result"></td><td class="why"></td><td class="marks"></td>',
    ),
  );
  const table = $('<table class="results">').append(
    $('<thead>').append(
      $('<tr>').append(heads.map((head) => $('<th scope="col">').text(head))),
    ),
    $('<tbody>').append(rows),
    '<tfoot><tr><th scope="row">Total</th><td colspan="4" class="total">',
  );
  fill(table, lab);
  return table;
}

function fill(table: JQuery, lab: Lab): void {
  let [earned, possible, isKnown] = [0, 0, true];
  lab.course.exercises.forEach((exercise, index) => {
    const status = statusOf(lab, exercise);
    const verdict = lab.verdict(exercise);
    const marks = verdict ? marksFor(exercise, verdict) : 0;
    const row = table.find('tbody tr').eq(index);
    const lacksWhy = verdict && status !== 'untouched' ? 'Missing' : '';
    row.attr('class', status);
    row.find('.result').text(statusWords[status]);
    row.find('.why').text(verdict?.why ? 'Answered' : lacksWhy);
    row.find('.marks').text(exercise.points === 0 ? 'Unmarked' : marks);
    earned += marks;
    possible += exercise.points;
    isKnown &&= status !== 'unchecked';
  });
  const total = `${Number(earned.toFixed(2))} of ${possible}`;
  table.find('.total').text(isKnown ? total : statusWords.unchecked);
}

function statusOf(lab: Lab, exercise: Exercise): keyof typeof statusWords {
  if (!lab.isStarted(exercise)) return 'untouched';
  const verdict = lab.isJudged(exercise) && lab.verdict(exercise);
  return verdict ? verdict.status : 'unchecked';
}
