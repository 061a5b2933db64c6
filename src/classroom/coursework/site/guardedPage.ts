import { inlineScript } from '../../checker/play/inlineScript';

/** The frame may run what it was given, and fetch nothing. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; " +
  "style-src 'unsafe-inline'; img-src data:";

/** `focus()` waits until the frame has the keys, so it cannot take them. */
const politeFocus = `{
  let waiting;
  for (const owner of [HTMLElement.prototype, SVGElement.prototype]) {
    const { focus } = owner;
    owner.focus = function (options) {
      if (document.hasFocus()) focus.call(this, options);
      else waiting = this;
    };
  }
  window.focus = () => {};
  addEventListener('focus', () => {
    waiting?.focus();
    waiting = undefined;
  });
}`;

/**
 * Chromium lets a frame that listens for these finish before it is removed. A
 * frozen one never does, and the next game would wait in the same process.
 */
const noClosingEvents = `{
  const closing = ['visibilitychange', 'pagehide', 'beforeunload', 'unload'];
  const { addEventListener: listen } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, ...others) {
    if (!closing.includes(type)) listen.call(this, type, ...others);
  };
}`;

/**
 * Without allow-same-origin, a frame is a stranger to the page that holds it:
 * it cannot reach the editor, the stored work or the marks.
 */
export const sandbox = 'allow-scripts';

/** The page for such a frame. `scripts` run in order, before its own. */
export function guardedPage(html: string, scripts: string[]): string {
  const elements = [politeFocus, noClosingEvents, ...scripts].map(
    (text) => `<script>${inlineScript(text)}</script>`,
  );
  // These begin the head. The parser adds the page's own head to them.
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return `<!doctype html>${meta}${elements.join('')}${html}`;
}
