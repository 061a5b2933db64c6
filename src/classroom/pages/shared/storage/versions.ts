import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import {
  button,
  closeDialog,
  openDialog,
  paragraph,
  showNews,
  when,
} from '../controls';
import { listing } from '../prose';
import type { Version } from './format';

/** Lists earlier versions. `bringBack` must keep what it replaces. */
export function openVersions(
  title: string,
  versions: Version[],
  bringBack: (files: Files) => void,
): void {
  const entries = versions.map(({ files, keptAt, reason }) => {
    const summary = $('<summary>').text(`${when(keptAt)}: ${reason}`);
    return $('<div class="version">').append(
      $('<details>').append(summary, listing(files)),
      button('Bring back', () => {
        closeDialog();
        bringBack(files);
        showNews('Brought back. What it replaced is kept too.');
      }),
    );
  });
  const about =
    'Your code is kept here when it passes, and before anything replaces ' +
    `it.${versions.length ? '' : ' That has not happened yet.'}`;
  openDialog(`Earlier versions of ${title}`, [paragraph(about), ...entries]);
}
