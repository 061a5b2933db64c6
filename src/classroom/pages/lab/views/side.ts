import $ from 'jquery/slim';
import type { Scene } from '../../../../contract/Scene';
import type { Lab } from '../Lab';
import { baseClassPane } from './baseClass';
import { hintsPane, solutionPane } from './help';
import { startPane } from './start';
import { taskPane } from './task';
import { tryItPane } from './tryIt';

const panes = {
  start: startPane,
  task: taskPane,
  hints: hintsPane,
  source: baseClassPane,
  solution: solutionPane,
  try: tryItPane,
};

type Pane = keyof typeof panes;

/** What stands beside the editor. */
export interface Side {
  show(name: Pane, scene?: Scene): void;
  /** With the whole page to itself, until another pane is chosen. */
  showStartAlone(): void;
}

/**
 * An exercise always opens on its task, so nothing that a student wrote is
 * ever played without their asking.
 */
export function showSide(lab: Lab): Side {
  const main = $('main');

  function show(name: Pane, scene?: Scene): void {
    if (main.hasClass('starting') && name !== 'start') {
      // The editor has been hidden, so the exercise has yet to be opened.
      main.removeClass('starting');
      if (location.hash === '#start')
        history.pushState(null, '', `#${lab.exercise.id}`);
      lab.open(lab.exercise);
    }
    const { hints, answers, playable } = lab.exercise;
    $('#tab-hints').prop('hidden', hints.length === 0);
    $('#tab-solution').prop('hidden', !answers);
    $('#tab-try').prop('hidden', !playable && !scene);
    main.attr('data-pane', name);
    $('#tabs button').attr('aria-pressed', 'false');
    $(`#tab-${name}`).attr('aria-pressed', 'true');
    $('#side').empty().scrollTop(0).append(panes[name](lab, scene));
  }

  for (const name of Object.keys(panes) as Pane[]) {
    $(`#tab-${name}`).on('click', () => show(name));
  }
  lab.on(['open'], () => {
    main.removeClass('starting');
    show('task');
  });
  // The pane that is shown keeps up by listening for this.
  lab.on(['edit'], () => $('#side > *').trigger('edited'));

  const showStartAlone = (): void => {
    main.addClass('starting');
    show('start');
  };
  return { show, showStartAlone };
}
