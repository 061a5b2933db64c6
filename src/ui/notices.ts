import $ from 'jquery/slim';

/** Shows a problem above the game until it is dismissed. */
export function notify(message: string): void {
  const shown = $('#notices span').toArray();
  if (shown.some((span) => span.textContent === message)) return;
  const notice = $('<p>').append($('<span>').text(message));
  $('<button type="button">Dismiss</button>')
    .on('click', () => notice.remove())
    .appendTo(notice);
  $('#notices').append(notice);
}

/** Says something to screen readers only. */
export function announce(message: string): void {
  $('#announcer').empty().append($('<p>').text(message));
}
