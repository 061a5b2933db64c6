import $ from 'jquery/slim';
import { actions, controls } from '../input/actions';
import type { Action } from '../input/actions';
import { keyName, learnKeyName } from '../input/keyNames';
import { actionFor, keysFor } from './settings';
import type { Keys, Settings } from './settings';
import type { StoredValue } from '../StoredValue';

/** Why this key cannot be given to an action, or null if it can. */
function whyRefused(code: string, keys: Keys): string | null {
  const name = keyName(code);
  if (code.endsWith('Enter')) {
    return 'Enter always starts and resumes the game.';
  }
  if (/^(Control|Alt|Meta|OS|Tab|CapsLock|F\d)/.test(code)) {
    return `${name} belongs to the browser.`;
  }
  const owner = actionFor(code, keys);
  return owner
    ? `${name} is already used for “${controls[owner].title}”. Remove it there first.`
    : null;
}

/** The settings dialog's list of keys. Returns a function that redraws it. */
export function editKeys(
  settings: StoredValue<Settings>,
  showMessage: (message: string) => void,
): () => void {
  function setKeys(action: Action, codes: string[], message: string): void {
    settings.update(({ keys }) => ({ keys: { ...keys, [action]: codes } }));
    draw();
    $(`#add-${action}`).trigger('focus');
    showMessage(message);
  }

  function removeButton(action: Action, code: string): JQuery {
    const [name, title] = [keyName(code), controls[action].title];
    return $('<button type="button">')
      .text(`${name} ×`)
      .attr('aria-label', `Remove ${name} from ${title}`)
      .on('click', () => {
        settings.refresh();
        const rest = settings.value.keys[action].filter((c) => c !== code);
        const warning = rest.length === 0 ? ' It now has no key.' : '';
        setKeys(action, rest, `Removed ${name} from “${title}”.${warning}`);
      });
  }

  function addButton(action: Action): JQuery {
    const title = controls[action].title;
    const button = $(`<button type="button" class="add" id="add-${action}">`);
    const stop = (): void => void button.off('keydown').text('Add');
    const listen = ({ originalEvent: key }: JQuery.KeyDownEvent): void => {
      if (!key?.code || key.code === 'Tab') return;
      key.preventDefault();
      if (key.repeat) return;
      // Firefox would take the release of Space as another click.
      button.one('keyup', (event) => event.preventDefault());
      stop();
      learnKeyName(key);
      // Another tab may have given this key to something else.
      settings.refresh();
      const { keys } = settings.value;
      const isTaken = actionFor(key.code, keys) !== undefined;
      if (key.code === 'Escape' && isTaken)
        return showMessage('No key was added.');
      const refusal = whyRefused(key.code, keys);
      if (refusal) return showMessage(refusal);
      const done = `${keyName(key.code)} is now a key for “${title}”.`;
      setKeys(action, [...keys[action], key.code], done);
    };
    return button
      .text('Add')
      .attr('aria-label', `Add a key for ${title}`)
      .on('blur', stop)
      .on('click', () => {
        button.off('keydown').on('keydown', listen).text('Press a key…');
        button.trigger('focus'); // Safari does not focus a clicked button.
        showMessage(`Press the new key for “${title}”.`);
      });
  }

  function draw(): void {
    const rows = actions.map((action) =>
      $('<div>').append(
        $('<dt>').text(controls[action].title),
        $('<dd>').append(
          keysFor(action, settings.value.keys).map((code) =>
            removeButton(action, code),
          ),
          addButton(action),
        ),
      ),
    );
    $('#key-editor').empty().append(rows);
  }
  return draw;
}
