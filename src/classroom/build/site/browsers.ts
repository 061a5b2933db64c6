// package.json's browserslist is the one list of the oldest browsers.
import { browserslist } from '../../../../package.json';

const oldest = browserslist.split(', ').map((each) => each.split(' >= '));

/** For esbuild: `chrome108` and so on. */
export const browserTargets = oldest.map((browser) => browser.join(''));

const names = oldest
  .map(
    ([name, version]) => `${name[0].toUpperCase()}${name.slice(1)} ${version}`,
  )
  .join(', ');

/**
 * In the JavaScript of 2009, so that any browser runs it. Of all that the
 * pages use, each of the three browsers got one of these features last.
 */
const check = `<script>
if (!window.DecompressionStream || !CSS.supports('selector(:has(a)) and (height: 1dvh)')) {
  addEventListener('DOMContentLoaded', function () {
    var note = document.createElement('p');
    note.setAttribute('role', 'alert');
    note.style.cssText = 'position:fixed;z-index:99;top:0;left:0;right:0;margin:0;padding:1em;background:#fff3c4;color:#000';
    note.textContent = 'This browser is too old for Falling Classes. Update it, or use another. The oldest that work are ${names}.';
    document.body.appendChild(note);
  });
}
</script>`;

/** The page, with a message for a browser that is too old for it. */
export function withBrowserCheck(html: string): string {
  return html.replace('</title>', `</title>${check}`);
}
