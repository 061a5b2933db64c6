import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import { baseClassPane } from './baseClass';
import { button, paragraph } from '../../shared/controls';
import { listing, prose } from '../../shared/prose';
import { tryItPane } from './tryIt';

const panes: Record<string, (lab: Lab) => JQuery> = {
  task: taskPane,
  hints: hintsPane,
  source: baseClassPane,
  solution: solutionPane,
  try: tryItPane,
};

/**
 * What stands beside the editor. An exercise always opens on its task, so
 * nothing that a student wrote is ever played without their asking.
 */
export function showSide(lab: Lab): void {
  const show = (name: string): void => {
    $('main').attr('data-pane', name);
    $('#tabs button').attr('aria-pressed', 'false');
    $(`#tab-${name}`).attr('aria-pressed', 'true');
    $('#side').empty().append(panes[name](lab)).scrollTop(0);
  };
  for (const name of Object.keys(panes)) {
    $(`#tab-${name}`).on('click', () => show(name));
  }
  lab.on(['open'], () => {
    $('#tab-try').prop('hidden', !lab.exercise.playable);
    $('#tab-solution').prop('hidden', !lab.exercise.answers);
    show('task');
  });
  lab.on(['edit'], () => {
    $('#run').addClass('primary').text('Run with my changes');
  });
}

function taskPane({ exercise }: Lab): JQuery {
  const page = prose(exercise.readme).addClass('task');
  page.find('h2').first().prepend(`${exercise.number}. `);
  return page;
}

function hintsPane({ exercise, notebook }: Lab): JQuery {
  const { id, hints } = exercise;
  const pane = $('<div class="prose">');
  const draw = (): void => {
    const shown = Math.min(notebook.hintsShown(id), hints.length);
    pane.empty().append('<h2>Hints</h2>');
    hints.slice(0, shown).forEach((hint, index) => {
      const title = $('<h3 tabindex="-1">').text(`Hint ${index + 1}`);
      pane.append(title, prose(hint));
    });
    if (shown === 0) {
      pane.append(paragraph('Each gives away more. They cost no marks.'));
    }
    if (shown === hints.length) return;
    const more = button(`Show hint ${shown + 1} of ${hints.length}`, () => {
      notebook.showHint(id);
      draw();
      pane.children('h3').last().trigger('focus');
    });
    pane.append($('<p>').append(more));
  };
  draw();
  return pane;
}

function solutionPane(lab: Lab): JQuery {
  const { solution = {}, explanation = '' } = lab.exercise.answers ?? {};
  const title = '<h2>One solution</h2>';
  const pane = $('<div class="prose">');
  const reveal = (): JQuery =>
    pane.empty().append(title, prose(explanation), listing(solution));
  if (lab.verdict()?.status === 'passed') return reveal();
  const anyway = button('Show the solution anyway', () => {
    reveal();
    $('#side').trigger('focus');
  });
  return pane.append(
    title,
    paragraph('You have not passed this exercise yet. A hint may be enough.'),
    $('<p>').append(anyway),
  );
}
