import $ from 'jquery/slim';
import { markup } from '../../../grading/report/html';
import { inventions, whyAnswers } from '../../../grading/report/sections';
import { teachAgain } from '../../../grading/report/teachAgain';
import { button } from '../../shared/controls';
import type { Desk } from '../Desk';
import { fill, redrawOn, nothingYet, openScreen } from './drawing';
import { progress } from './progress';

/** The report's views of what the class has and has not understood. */
export function teachView(desk: Desk): JQuery {
  const project = button('Show it on the projector, with no names', () => {
    const screen = $('<div class="report projected">');
    fill(screen, teachAgain(desk.rows, desk.exercises, 'class'));
    openScreen('What to look at again', screen);
  });
  const report = $('<div class="report">');
  const view = $('<div>').append(
    progress(desk),
    project.addClass('corner'),
    report,
  );
  return redrawOn(desk, view, () => {
    const { rows, exercises } = desk;
    project.prop('hidden', rows.length === 0);
    if (rows.length === 0) return fill(report, nothingYet);
    const whys = whyAnswers(rows, exercises);
    const pieces = inventions(rows, exercises);
    fill(
      report,
      markup`<h2>What to teach again</h2>${teachAgain(rows, exercises)}
      ${whys.text && markup`<h2>Answers to “why”</h2>${whys}`}
      ${pieces && markup`<h2>Invented pieces</h2>${pieces}`}`,
    );
  });
}
