import $ from 'jquery/slim';
import { onDisplayChange } from './canvas';
import { PiecesView } from './PiecesView';
import type { Session } from '../session/Session';
import { shownRows, skyRows, WellView } from './WellView';

const canvas = (id: string): HTMLCanvasElement => $<HTMLCanvasElement>(id)[0];

/** Keeps the three canvases up to date. */
export function showWell(session: Session): WellView {
  const well = new WellView(canvas('#well-canvas'));
  const next = new PiecesView(canvas('#next'));
  const held = new PiecesView(canvas('#held'));

  session.onChange(({ rows }) => {
    const { game, modern } = session.match;
    well.draw(game, session.settings.value.ghost);
    next.draw(game.next);
    held.draw(modern?.held ? [modern.held] : []);
    rows.forEach(flash);
  });

  const space = $('#well-space')[0];
  onDisplayChange(space, () => {
    for (const view of [well, next, held]) view.fit(space.clientWidth);
    session.run();
  });
  // The well has only the height that the header and the notices leave.
  const above = new ResizeObserver(() => {
    $('#play').css('--above', `${$('#play')[0].offsetTop}px`);
  });
  for (const part of $('header, #notices')) above.observe(part);
  return well;
}

/** The line is already gone and play goes on: this is only an afterglow. */
function flash(row: number): void {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  $('<div class="flash">')
    .css('top', `${((row + skyRows) / shownRows) * 100}%`)
    .on('animationend', (event) => $(event.target).remove())
    .appendTo('#well');
}
