import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import type { Version } from '../storage/format';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  say,
  when,
} from '../../shared/controls';
import { listing } from '../../shared/prose';

/** Reset, and the way back from it or from anything else that replaces. */
export function offerVersions(lab: Lab): void {
  lab.on(['open', 'edit'], () => say(''));

  $('#reset').on('click', () => {
    const { id, starter } = lab.exercise;
    if (!lab.isStarted()) return say('This is the starter already.');
    lab.replace(id, { files: starter }, 'Before a reset');
    say('Reset. Your code is in Earlier versions.');
  });

  $('#versions').on('click', () => {
    const versions = lab.notebook.versions(lab.exercise.id);
    const about =
      'Your code is kept here whenever a reset, a hand-in or another tab ' +
      `replaces it.${versions.length ? '' : ' That has not happened yet.'}`;
    openDialog(`Earlier versions of ${lab.exercise.title}`, [
      paragraph(about),
      ...versions.map(entry),
    ]);
  });

  function entry({ files, changedAt, reason }: Version): JQuery {
    const bringBack = button('Bring back', () => {
      lab.replace(lab.exercise.id, { files }, 'Before bringing another back');
      closeDialog();
      say('Brought back. What it replaced is kept too.');
    });
    const title = $('<summary>').text(`${when(changedAt)}: ${reason}`);
    return $('<div class="version">').append(
      $('<details>').append(title, listing(files)),
      bringBack,
    );
  }
}
