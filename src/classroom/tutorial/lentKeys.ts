import type { Files } from '../checker/Course';

const labels: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowUp: '↑',
  ' ': 'Space',
};

// Under the well where the screen is tall, and beside it where it is wide.
const style = `<style>
#lent-keys { display: none }
@media (pointer: coarse) {
  #lent-keys { display: grid; position: fixed; gap: 4px; inset: auto 4px 4px; grid-template-columns: repeat(4, 1fr) }
  #lent-keys button { height: 44px; padding: 0; touch-action: manipulation }
  #well { max-height: calc(100vh - 128px) !important }
}
@media (pointer: coarse) and (orientation: landscape) {
  #lent-keys { inset: auto 4px 4px auto; grid-template-columns: 64px 64px }
  body { padding-right: 140px }
  #well { max-height: calc(100vh - 32px) !important }
}
</style>`;

/** A reader's game knows only keys, so a phone is lent the ones it uses. */
export function withLentKeys(html: string, files: Files): string {
  const main = files['src/main.ts'] ?? '';
  const cases = main.matchAll(/case ['"](Arrow\w+|Enter|[a-z ])['"]:/g);
  const buttons = [...new Set([...cases].map(([, key]) => key))].map((key) => {
    const press = `document.body.dispatchEvent(new KeyboardEvent('keydown', { key: '${key}', bubbles: true }))`;
    const label = labels[key] ?? key[0].toUpperCase() + key.slice(1);
    return `<button onclick="${press}">${label}</button>`;
  });
  if (buttons.length === 0) return html;
  return `${html}${style}<div id="lent-keys">${buttons.join('')}</div>`;
}
