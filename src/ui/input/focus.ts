import $ from 'jquery/slim';
import type { Session } from '../session/Session';
import type { HeldMoves } from './HeldMoves';

export function focusWell(): void {
  $('#well')[0].focus({ preventScroll: true });
}

export function watchFocus(session: Session, held: HeldMoves): void {
  const leave = (): void => {
    held.releaseAll();
    if (session.hasGravity) session.pause();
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

/** Shortcuts, and the keys that work whichever control has the focus. */
export function belongsToBrowser(key: KeyboardEvent): boolean {
  if (key.ctrlKey || key.metaKey || key.altKey) return true;
  const { target, code } = key;
  if (!(target instanceof Element) || target.id === 'well') return false;
  if (document.querySelector('dialog[open]')) return true;
  if (target.matches('select, [type=number]')) return true;
  if (target.matches('[type=radio]')) return /^(Arrow|Space)/.test(code);
  if (target.matches('[type=checkbox]')) return code === 'Space';
  if (target.matches('button, summary')) return /Enter$|Space/.test(code);
  return target.matches('a') && key.key === 'Enter';
}

/** Shift acts at once for a player, but not for someone among the controls. */
export function mayBeShiftTab({ key }: KeyboardEvent): boolean {
  if (key !== 'Shift') return false;
  return $('.inspecting, :focus:not(#well)').length > 0;
}
