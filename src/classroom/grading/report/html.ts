import { printable } from '../../checker/verdictText';
import type { Row } from '../Row';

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

/** A link that opens one student's answer to one exercise. */
export function answerLink(student: number, id: string, text: Part): Markup {
  return markup`<a href="#${panelId(student, id)}">${text}</a>`;
}

export function nameLinks(
  students: number[],
  id: string,
  rows: Row[],
): Markup[] {
  return students.map((at) => markup`${answerLink(at, id, rows[at].name)} `);
}

export function panelId(student: number, id: string): string {
  return `student-${student + 1}-${id}`;
}

/** Preformatted text scrolls sideways, so a keyboard must be able to reach it. */
export function pre(content: Part): Markup {
  return markup`<pre tabindex="0">${content}</pre>`;
}
