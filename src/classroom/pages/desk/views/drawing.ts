import $ from 'jquery/slim';
import { markup } from '../../../grading/report/html';
import type { Markup } from '../../../grading/report/html';
import { attempt, button, openDialog } from '../../shared/controls';
import type { Desk } from '../Desk';
import { deliver } from '../outputs';

export const nothingYet = markup`<p>There is no work here yet.
  <a href="#take">Take some in</a>.</p>`;

/**
 * Draws a section after each change, but only while it is the open one, or to
 * wipe a class that has gone.
 */
export function redrawOn(desk: Desk, view: JQuery, draw: () => void): JQuery {
  desk.on(() => {
    const isOpen = view.closest('section:not([hidden])').length > 0;
    if (isOpen || desk.schoolClass.students.length === 0) draw();
  });
  return view;
}

/** Leaves the place alone if it would look the same, and keeps the focus. */
export function fill(place: JQuery, content: Markup | false | undefined): void {
  const text = content ? content.text : '';
  if (place.data('filled') === text) return;
  keepingFocus(() => (place.data('filled', text)[0].innerHTML = text));
}

/** The control that had the focus gets it back, if it has an id. */
export function keepingFocus(redraw: () => void): void {
  const id = document.activeElement?.id;
  redraw();
  if (id) document.getElementById(id)?.focus({ preventScroll: true });
}

/** A dialog that fills the screen. Its content ends with it. */
export function openScreen(title: string, content: JQuery, style = ''): void {
  openDialog(title, [content]);
  const dialog = $('#dialog').addClass(`whole ${style}`);
  dialog.one('close', () => {
    dialog.removeClass(`whole ${style}`);
    content.remove();
  });
}

export function card(title: string, ...content: JQuery[]): JQuery {
  return $('<div class="panel">').append($('<h3>').text(title), content);
}

/** A button that is named after the file that it saves. */
export function fileButton(
  name: string,
  make: () => string | Promise<Uint8Array>,
): JQuery {
  return button(name, async () => deliver(name, await make()));
}

export function labelled(text: string, control: JQuery): JQuery {
  const isFirst = control.is('[type=checkbox]');
  const words = $('<span>').text(text);
  return $('<label>').append(isFirst ? [control, words] : [words, control]);
}

/** A file input that looks like a button. */
export function chooser(label: string, input: JQuery): JQuery {
  return labelled(label, input).addClass('chooser');
}

export function checkbox(
  isOn: boolean,
  changed: (isOn: boolean) => unknown,
): JQuery {
  const box = $<HTMLInputElement>('<input type="checkbox">');
  return box
    .prop('checked', isOn)
    .on('change', () => void attempt(() => changed(box[0].checked)));
}

/** `choices` are values with their labels. */
export function select(
  choices: [value: string, label: string][],
  value: string,
  changed: (value: string) => unknown,
): JQuery {
  const list = $<HTMLSelectElement>('<select>');
  list[0].append(...choices.map(([each, label]) => new Option(label, each)));
  return list
    .val(value)
    .on('change', () => void attempt(() => changed(list[0].value)));
}

/**
 * A box for a number from 0 to `most`, which is null while it is empty. Each
 * key press counts, so if "1" becomes a refused "15", the old value comes back.
 */
export function numberBox(
  value: number | null,
  most: number,
  changed: (value: number | null) => unknown,
): JQuery<HTMLInputElement> {
  const box = $<HTMLInputElement>(
    '<input type="text" inputmode="decimal" class="number" autocomplete="off">',
  );
  const refusal = $('<span class="bad refusal" role="alert">');
  let [accepted, present] = [value, value];
  return box
    .val(value ?? '')
    .on('change', () => void (accepted = present))
    .on('input', () => {
      const text = box[0].value.trim().replace(',', '.');
      const isGood = /^\d*\.?\d*$/.test(text) && Number(`0${text}`) <= most;
      const typed = text === '' ? null : Number(`0${text}`);
      const next = isGood ? typed : accepted;
      box.attr('aria-invalid', String(!isGood));
      if (isGood) refusal.remove();
      else
        refusal
          .text(`Not saved: give a number from 0 to ${most}.`)
          .insertAfter(box.closest('label').add(box).first());
      if (next !== present) changed((present = next));
    });
}
