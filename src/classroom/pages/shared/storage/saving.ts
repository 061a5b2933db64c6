import $ from 'jquery/slim';
import { button, setText } from '../controls';
import type {
  VersionedStorage,
  Unreadable,
} from '../../../../ui/storage/VersionedStorage';

const meanwhile = 'To keep what you type, choose Hand in before you leave.';

/**
 * Says under the editor whether the open work is being kept, and among the
 * notices why not. Call the result when other work is opened.
 */
export function showSaving(
  shelf: VersionedStorage,
  openId: () => string,
): () => void {
  const place = $('<div id="storage">').prependTo('#notices');
  let drawn = '';

  const draw = (): void => {
    const key = `work.${openId()}`;
    const isSafe = !shelf.trouble && !shelf.unreadable.has(key);
    const words = isSafe
      ? 'Saved in this browser as you type'
      : 'Not being saved';
    setText('#saved', words).toggleClass('bad', !isSafe);

    const now = JSON.stringify([shelf.trouble, ...shelf.unreadable]);
    if (now === drawn) return;
    drawn = now;
    place.empty().append(notices(shelf));
  };
  shelf.saved.on(draw);
  return draw;
}

function notices(shelf: VersionedStorage): JQuery[] {
  const notice = (text: string): JQuery =>
    $('<p>').append($('<span>').text(`${text} ${meanwhile}`));
  const which = (problem: Unreadable): string => {
    const keys = [...shelf.unreadable].filter(([, its]) => its === problem);
    const names = keys.map(([key]) => key.split('.')[1] ?? `“${key}”`);
    return [...new Set(names)].join(', ');
  };

  const all: JQuery[] = [];
  if (shelf.trouble === 'refused') {
    all.push(notice('This browser refuses storage, so nothing is saved.'));
  }
  if (shelf.trouble === 'full') {
    all.push(
      notice('This browser’s storage is full, so nothing new is saved.'),
    );
  }
  if (which('newer')) {
    const what = `What is saved for ${which('newer')} is from a newer version`;
    all.push(notice(`${what}, and is left as it is.`));
  }
  if (which('damaged')) {
    const what = `What is saved for ${which('damaged')} is damaged`;
    const aside = button('Set it aside', () => shelf.setDamageAside());
    all.push(notice(`${what}, and is left as it is.`).append(aside));
  }
  return all;
}
