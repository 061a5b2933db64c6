import $ from 'jquery/slim';
import type { Lab } from '../Lab';
import type { Unreadable } from '../storage/format';
import type { Shelf } from '../storage/Shelf';
import { button } from '../../shared/controls';

const meanwhile = 'To keep what you type, choose Hand in before you leave.';

/** Says whether work is being saved, and if it is not, why. */
export function showSaving(lab: Lab): void {
  const { notebook } = lab;
  const { shelf } = notebook;
  let drawn = '';

  const draw = (): void => {
    const key = `work.${lab.exercise.id}`;
    const isSafe = !shelf.trouble && !shelf.unreadable.has(key);
    $('#saved')
      .text(isSafe ? 'Saved in this browser as you type' : 'Not being saved')
      .toggleClass('bad', !isSafe);

    const now = JSON.stringify([shelf.trouble, ...shelf.unreadable]);
    if (now === drawn) return;
    drawn = now;
    $('#storage').empty().append(notices(shelf));
  };
  shelf.onSave = draw;
  lab.on(['open', 'verdict'], draw);
}

function notices(shelf: Shelf): JQuery[] {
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
    const what = `What is saved for ${which('newer')} is from a newer lab`;
    all.push(notice(`${what}, and is left as it is.`));
  }
  if (which('damaged')) {
    const what = `What is saved for ${which('damaged')} is damaged`;
    const aside = button('Set it aside', () => shelf.setDamageAside());
    all.push(notice(`${what}, and is left as it is.`).append(aside));
  }
  return all;
}
