import $ from 'jquery/slim';
import { button, paragraph } from '../../shared/controls';
import { listing, prose } from '../../shared/prose';
import type { Lab } from '../Lab';

export function hintsPane({ exercise, notebook }: Lab): JQuery {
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

export function solutionPane(lab: Lab): JQuery {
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
