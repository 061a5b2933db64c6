import $ from 'jquery/slim';
import type { Session } from '../session/Session';
import { actionFor } from '../settings/settings';
import type { Action } from './actions';
import { belongsToBrowser, focusWell, mayBeShiftTab } from './focus';
import type { HeldMoves } from './HeldMoves';
import { learnKeyName } from './keyNames';

/** The one handler that drives every piece in every mode. */
export function listenToKeyboard(
  session: Session,
  held: HeldMoves,
  toggleInspector: () => void,
): void {
  /** What Shift will do if it comes up again with no other key pressed. */
  let delayed: Action | undefined;

  $(document).on('keydown', ({ originalEvent: key }) => {
    delayed = undefined;
    if (!key?.code || belongsToBrowser(key)) return;
    learnKeyName(key);
    if (key.key === 'Enter') {
      key.preventDefault();
      if (!key.repeat) session.proceed();
      return focusWell();
    }

    const action = actionFor(key.code, session.settings.value.keys);
    if (action === undefined) return;
    key.preventDefault();
    if (mayBeShiftTab(key)) delayed = action;
    // A held key repeats on the game's timing, and not on the system's.
    else if (!key.repeat) act(action, key.code);
  });

  function act(action: Action, code: string): void {
    if (action === 'pause') return session.togglePause();
    if (action === 'inspect') return toggleInspector();
    held.hold(code, action);
    session.play(action);
  }

  // A release needs nothing of jQuery's, and is much cheaper without it.
  document.addEventListener('keyup', ({ key, code }) => {
    if (key === 'Shift' && delayed) act(delayed, code);
    delayed = undefined;
    // macOS reports no other release while Command is down.
    if (key === 'Meta') held.releaseAll();
    else held.release(code);
  });
}
