import $ from 'jquery/slim';
import type { Controls } from './Controls';
import { focusWell } from './focus';
import { learnKeyName } from './keyNames';
import type { Session } from '../session/Session';
import { actionFor } from '../settings/settings';

/** The one handler that drives every piece in every mode. */
export function listenToKeyboard(
  session: Session,
  controls: Controls,
  toggleInspector: () => void,
): void {
  $(document).on('keydown', (event) => {
    const key = event.originalEvent;
    if (!key || belongsToBrowser(key)) return;
    learnKeyName(key);

    const action =
      key.key === 'Enter'
        ? 'proceed'
        : actionFor(key.code, session.settings.value.keys);
    if (action === undefined) return;
    event.preventDefault();
    if (key.repeat) return; // Controls repeats held keys on its own timing.

    if (action === 'proceed') {
      session.proceed();
      focusWell();
    } else if (action === 'pause') {
      session.togglePause();
    } else if (action === 'inspect') {
      toggleInspector();
    } else {
      controls.press(key.code, action);
    }
  });

  // A release needs nothing of jQuery's, and is much cheaper without it.
  document.addEventListener('keyup', ({ key, code }) => {
    // macOS reports no other release while Command is down.
    if (key === 'Meta') controls.releaseAll();
    else controls.release(code);
  });
}

/** Shortcuts, and the keys that work whichever control has the focus. */
function belongsToBrowser(key: KeyboardEvent): boolean {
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
