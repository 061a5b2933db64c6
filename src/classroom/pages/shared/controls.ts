import $ from 'jquery/slim';
import { InputError } from '../../coursework/InputError';
import { notify } from '../../../ui/notices';

/**
 * Does what the user asked for, or says why not. One listener for the whole
 * page would not do: opened from disk, it hears no `unhandledrejection`.
 */
export async function attempt(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify(messageOf(error));
    if (!(error instanceof InputError)) throw error;
  }
}

export function button(label: string, action: () => unknown): JQuery {
  return $('<button type="button">')
    .text(label)
    .on('click', () => void attempt(action));
}

export function paragraph(text: string, style = ''): JQuery {
  return $('<p>').addClass(style).text(text);
}

/** Writing the same text again would have the page laid out again. */
export function setText(selector: string, text: string): JQuery {
  const element = $(selector);
  return element.text() === text ? element : element.text(text);
}

export function when(time: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString(undefined, style);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const dialog = `<dialog id="dialog" aria-labelledby="dialog-title">
  <h2 id="dialog-title"></h2>
  <div id="dialog-body"></div>
  <div id="dialog-foot" class="buttons"></div>
</dialog>`;

/** Shows the page's one dialog. Its own button and Escape both close it. */
export function openDialog(
  title: string,
  body: JQuery[],
  buttons: JQuery[] = [],
  closeLabel = 'Close',
): void {
  const close = button(closeLabel, closeDialog);
  if ($('#dialog').length === 0) $('body').append(dialog);
  closeDialog();
  $('#dialog-title').text(title);
  $('#dialog-body').empty().append(body);
  $('#dialog-foot').empty().append(close, buttons);
  $<HTMLDialogElement>('#dialog')[0].showModal();
}

export function closeDialog(): void {
  $<HTMLDialogElement>('#dialog')[0]?.close();
}

/** Says what just happened, under the editor, until the next change. */
export function showNews(message: string): void {
  setText('#news', message);
}

/** Has the browser ask before it closes a page that holds unsaved work. */
export function askBeforeLeaving(isAtRisk: () => boolean): void {
  addEventListener('beforeunload', (event) => {
    if (!isAtRisk()) return;
    event.preventDefault();
    event.returnValue = true; // Chromium before 119 asks only if this is set.
  });
}
