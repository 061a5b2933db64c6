import { printable } from '../../checker/verdictText';

/** Markup of our own. Any other text is escaped on its way into a page. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = Markup | string | number | false | undefined | Part[];

export function markup(ours: TemplateStringsArray, ...parts: Part[]): Markup {
  // The source's indentation would be repeated in thousands of cells.
  const texts = ours.map(
    (text, at) => text.replace(/\n\s*/g, '\n') + textOf(parts[at]),
  );
  return new Markup(texts.join(''));
}

function textOf(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(textOf).join('');
  if (part === false || part === undefined) return '';
  return printable(String(part)).replace(
    /[&<>"]/g,
    (sign) => `&#${sign.charCodeAt(0)};`,
  );
}

/** Preformatted text scrolls sideways, so a keyboard must be able to reach it. */
export function pre(content: Part): Markup {
  return markup`<pre tabindex="0">${content}</pre>`;
}
