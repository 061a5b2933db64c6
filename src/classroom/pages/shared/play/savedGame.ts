import { escapeHtml } from '../../../coursework/escapeHtml';
import { guardedPage, sandbox } from './guardedPage';
import { fakeStorage } from './projectScripts';

/**
 * A reader's game as a file of its own. A browser may give every file on the
 * disk one storage, so here too the game runs in the guarded frame.
 */
export function savedGame(html: string): string {
  const { title } = new DOMParser().parseFromString(html, 'text/html');
  const game = escapeHtml(guardedPage(html, [fakeStorage]));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title || 'My game')}</title>
<style>iframe { position: fixed; inset: 0; width: 100%; height: 100%; border: 0 }</style>
<iframe title="The game" sandbox="${sandbox}" onload="this.contentWindow.focus()" srcdoc="${game}"></iframe>
</html>
`;
}
