import $ from 'jquery/slim';
import type { Controls } from './Controls';
import type { Session } from '../session/Session';

export function focusWell(): void {
  $('#well')[0].focus({ preventScroll: true });
}

export function watchFocus(session: Session, controls: Controls): void {
  const leave = (): void => {
    controls.releaseAll();
    if (!session.isStepping) session.pause();
  };
  $(window).on('blur', leave);
  $(document).on('visibilitychange', () => {
    if (document.hidden) leave();
  });

  // After a mouse click, Space should drop the piece and not click again.
  $(document).on('click', 'button, label', (event) => {
    const byPointer = Boolean(event.detail);
    const isField = $(event.currentTarget).has('select, [type=number]').length;
    if (!byPointer || isField) return;
    // Later, because a label focuses its input after the click.
    setTimeout(() => {
      if ($('dialog[open]').length === 0) focusWell();
    });
  });
}
