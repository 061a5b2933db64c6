import $ from 'jquery/slim';
import { button, showNews } from '../../shared/controls';
import { listing } from '../../shared/prose';
import type { Project } from '../Project';
import { hasStep } from './address';

/** Says where the reader's project stands, and offers the ways on. */
export function showBearings(project: Project): void {
  project.on(['open', 'replace', 'tick'], () => {
    const { step: at, done } = project.journey;
    const { name } = project.notebook;
    const open = project.step?.number ?? 0;
    const isElsewhere =
      project.isBegun && (open === 0 || open > at || open < at - 1);
    const goOn = $('<a>', { href: `step-${at}.html` });
    $('#bearings')
      .prop('hidden', !isElsewhere)
      .text(`${name ? `${name}’s` : 'Your'} project is at step ${at}. `)
      .append(hasStep(at) ? goOn.text('Go on where you were') : []);
    if (open > at) $('#bearings').append(startButton(project));

    $('h1').toggleClass('done', done.includes(open));
    $<HTMLLIElement>('.contents li').each((_, item) => {
      item.classList.toggle('done', done.includes(item.value));
    });
  });

  project.on(['open'], () => {
    $('#ways button').remove();
    $('#ways').append(startButton(project));
    $('#step-files').one('toggle', ({ target }) => {
      $(target).children().slice(1).remove();
      $(target).append(listing(project.step?.files ?? {}));
    });
  });
}

function startButton(project: Project): JQuery {
  return button('Start from this step’s code', () => {
    const kept = project.isBegun ? ' Yours is in Earlier versions.' : '';
    project.startFromStep();
    showNews(
      `This is the code that step ${project.step?.number} starts with.${kept}`,
    );
  });
}
