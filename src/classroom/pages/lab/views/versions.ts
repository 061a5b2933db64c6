import $ from 'jquery/slim';
import { button, showNews } from '../../shared/controls';
import { openVersions } from '../../shared/storage/versions';
import type { Lab } from '../Lab';

/** Reset, and the way back from it or from anything else that replaces. */
export function offerVersions(lab: Lab): void {
  lab.on(['open', 'edit'], () => showNews(''));
  lab.on(['follow'], () => {
    const what = lab.isStarted() ? 'changed' : 'reset';
    const isKept = lab.notebook.versions(lab.exercise.id).length > 0;
    showNews(
      `Another tab ${what} this exercise.${isKept ? ' See Earlier versions.' : ''}`,
    );
  });

  function reset(): void {
    const { id, starter } = lab.exercise;
    if (!lab.isStarted()) return showNews('This is the starter already.');
    lab.replace(id, { files: starter }, 'Before a reset');
    showNews('Reset. Ctrl+Z takes it back, and so does Earlier versions.');
  }

  function showVersions(): void {
    const { id, title } = lab.exercise;
    openVersions(title, lab.notebook.versions(id), (files) =>
      lab.replace(id, { files }, 'Before bringing another back'),
    );
  }

  $('#editor-head').append(
    button('Earlier versions', showVersions).attr({
      id: 'versions',
      class: 'link',
    }),
    button('Reset', reset).attr({ id: 'reset', class: 'link' }),
  );
}
