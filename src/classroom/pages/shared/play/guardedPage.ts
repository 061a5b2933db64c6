import { inlineScript } from '../../../checker/play/inlineScript';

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
 * Without allow-same-origin, a frame is a stranger to the page that holds it:
 * it cannot reach the editor, the stored work or the marks.
 */
export const sandbox = 'allow-scripts';

/** The page for such a frame. `scripts` run in order, before its own. */
export function guardedPage(html: string, scripts: string[]): string {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const element = (tag: string, properties: object): HTMLElement =>
    Object.assign(page.createElement(tag), properties);
  page.head.prepend(
    element('meta', { httpEquiv: 'Content-Security-Policy', content: policy }),
    ...[politeFocus, ...scripts].map((text) =>
      element('script', { text: inlineScript(text) }),
    ),
  );
  return `<!doctype html>${page.documentElement.outerHTML}`;
}
