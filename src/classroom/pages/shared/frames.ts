import $ from 'jquery/slim';
import type { Files } from '../../checker/Course';
import { inlineScript } from '../../checker/play/inlineScript';
import { loadPart } from './parts';

/** The frame may run what it was given, and fetch nothing. */
const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; " +
  "style-src 'unsafe-inline'; img-src data:";

/**
 * The one way in which a page plays a learner's code. `scripts` run in order,
 * before the page's own.
 */
export function guardedFrame(
  title: string,
  html: string,
  scripts: string[],
  takesKeys = true,
): JQuery {
  const page = new DOMParser().parseFromString(html, 'text/html');
  const element = (tag: string, properties: object): HTMLElement =>
    Object.assign(page.createElement(tag), properties);
  page.head.prepend(
    element('meta', { httpEquiv: 'Content-Security-Policy', content: policy }),
    ...scripts.map((text) => element('script', { text: inlineScript(text) })),
  );
  // Without allow-same-origin, the frame is a stranger to this page: it
  // cannot reach the editor, the stored work or the marks.
  const frame = $<HTMLIFrameElement>('<iframe sandbox="allow-scripts">').attr({
    title,
    srcdoc: `<!doctype html>${page.documentElement.outerHTML}`,
  });
  // Focusing the element would first take the keys from a game that has them.
  if (takesKeys) frame.one('load', () => frame[0].contentWindow?.focus());
  return frame;
}

/** Our game and its inspector. `guest` is from the checker's playScript. */
export async function gameFrame(
  guest: string,
  address = '?inspect',
): Promise<JQuery> {
  const { page, sources } = await loadPart<Files>('game.js');
  const opening = `window.fallingClassesAddress = ${JSON.stringify(address)};`;
  return guardedFrame('The game', page, [sources, opening, guest]);
}
