import type { Files } from '../checker/Course';
import { codeIn } from './judge/project';

const labels: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowDown: '↓',
  ArrowUp: '↑',
};

// Under the well where the screen is tall, and beside it where it is wide.
const style = `<style>
#touch-keys { display: none }
@media (pointer: coarse) {
  #touch-keys { display: grid; position: fixed; gap: 4px; inset: auto 4px 4px; grid-template-columns: repeat(4, 1fr) }
  #touch-keys button { height: 44px; padding: 0; touch-action: manipulation }
  #well { max-height: calc(100vh - 128px) !important }
}
@media (pointer: coarse) and (orientation: landscape) {
  #touch-keys { inset: auto 4px 4px auto; grid-template-columns: 64px 64px }
  body { padding-right: 140px }
  #well { max-height: calc(100vh - 32px) !important }
}
</style>`;

/** A key's name or code anywhere, or one letter in a `case` or a comparison. */
const keyInCode =
  /\b(Arrow(?:Left|Right|Down|Up)|Enter|Space)\b|\bKey([A-Z])\b|(?:case|[kK]ey[\w.()]* ?===?) ?['"]([a-z ])['"]/g;

/** A reader's game knows only keys, so a phone gets a button for each. */
export function withTouchKeys(html: string, files: Files): string {
  const code = Object.values(codeIn(files, 'src')).join('\n');
  const names = [...code.matchAll(keyInCode)].map(([, name, letter, key]) =>
    key === ' ' ? 'Space' : (name ?? letter ?? key.toUpperCase()),
  );
  const buttons = [...new Set(names)].map((name) => {
    const event = `${eventOf(name)}, bubbles: true`;
    const press = `for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { ${event} }))`;
    return `<button onclick="${press}">${labels[name] ?? name}</button>`;
  });
  if (buttons.length === 0) return html;
  return `${html}${style}<div id="touch-keys">${buttons.join('')}</div>`;
}

function eventOf(name: string): string {
  if (name.length === 1)
    return `key: '${name.toLowerCase()}', code: 'Key${name}'`;
  return `key: '${name === 'Space' ? ' ' : name}', code: '${name}'`;
}
