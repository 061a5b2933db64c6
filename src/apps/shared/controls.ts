import $ from 'jquery/slim';

export function button(label: string, action: () => unknown): JQuery {
  return $('<button type="button">')
    .text(label)
    .on('click', () => void action());
}

export function paragraph(text: string, style = ''): JQuery {
  return $('<p>').addClass(style).text(text);
}

export function when(time: number): string {
  const style = { dateStyle: 'medium', timeStyle: 'short' } as const;
  return new Date(time).toLocaleString(undefined, style);
}

/** Shows the page's one dialog. Its own button and Escape both close it. */
export function openDialog(
  title: string,
  body: JQuery[],
  buttons: JQuery[] = [],
  closeLabel = 'Close',
): void {
  const close = button(closeLabel, closeDialog);
  closeDialog();
  $('#dialog-title').text(title);
  $('#dialog-body').empty().append(body);
  $('#dialog-foot').empty().append(close, buttons);
  $<HTMLDialogElement>('#dialog')[0].showModal();
}

export function closeDialog(): void {
  $<HTMLDialogElement>('#dialog')[0].close();
}

/** Says what just happened, under the editor, until the next change. */
export function say(message: string): void {
  $('#news').text(message);
}
