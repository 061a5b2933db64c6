// One browser may serve several students, each in their turn.
import $ from 'jquery/slim';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  say,
  when,
} from '../../shared/controls';
import type { Lab } from '../Lab';

/** Sets the present work aside, or says why it cannot. */
export function changeStudent(lab: Lab, name: string, key?: string): boolean {
  lab.followOtherTabs();
  if (lab.changeStudent(name, key)) return true;
  const why =
    'This browser’s storage is too full to set the work aside. Hand it in, ' +
    'clear it from this computer, and try again.';
  openDialog('Nothing was changed', [paragraph(why)]);
  return false;
}

export function setAsideList(lab: Lab): JQuery[] {
  const rows = lab.notebook.setAside().map(([key, { name, keptAt }]) =>
    $('<div class="version">').append(
      $('<span>').text(`${name || 'No name'}, ${when(keptAt)}`),
      button('Bring back', () => {
        if (!changeStudent(lab, name, key)) return;
        closeDialog();
        say('Brought back. What was here is set aside in its turn.');
      }),
    ),
  );
  return rows.length > 0
    ? [$('<h3>Work that was set aside here</h3>'), ...rows]
    : [];
}

/** For whoever sits down at another student's work. */
export function notMine(lab: Lab): JQuery[] {
  const { name } = lab.notebook;
  if (!name || lab.sitting) return [];
  const afresh = button('Set their work aside', () => {
    if (!changeStudent(lab, '')) return;
    closeDialog();
    say(`${name}’s work is set aside. Load can bring it back.`);
  });
  return [paragraph(`Not ${name}? `, 'hint').append(afresh.addClass('link'))];
}
