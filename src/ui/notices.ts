import $ from 'jquery/slim';

let heightWatcher: ResizeObserver | undefined;

/** Shows a problem above the game until it is dismissed. */
export function notify(message: string): void {
  const shown = $('#notices span').toArray();
  if (shown.some((span) => span.textContent === message)) return;
  const notice = $('<p>').append($('<span>').text(message));
  $('<button type="button">Dismiss</button>')
    .on('click', () => notice.remove())
    .appendTo(notice);
  $('#notices').append(notice);
  heightWatcher ??= makeRoom($('#notices')[0]);
}

/** The well shrinks by the notices' height, so its floor stays on screen. */
function makeRoom(notices: HTMLElement): ResizeObserver {
  const watcher = new ResizeObserver(() => {
    $('main').css('--notices', `${notices.offsetHeight}px`);
  });
  watcher.observe(notices);
  return watcher;
}

/** Says something to screen readers only. */
export function announce(message: string): void {
  $('#announcer').empty().append($('<p>').text(message));
}
