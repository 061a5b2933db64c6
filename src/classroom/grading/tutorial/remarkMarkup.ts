import type { Remark } from '../../tutorial/judge/project';
import { markup, pre } from '../report/html';
import type { Markup } from '../report/html';

/** A folded part. With `hasLinks`, each `file:line:` is a button. */
export function remarkMarkup(
  { title, lines }: Remark,
  hasLinks = false,
): Markup {
  const rows = lines
    .flatMap((text) => text.split('\n'))
    .map((text) => {
      if (text.startsWith('+')) return markup`<ins>${text}</ins>`;
      if (text.startsWith('-')) return markup`<del>${text}</del>`;
      const [place, file, line] = /^([\w/.-]+):(\d+):/.exec(text) ?? [];
      if (!place || !hasLinks) return markup`<div>${text || ' '}</div>`;
      const link = markup`<button type="button" class="link"
      data-file="${file}" data-line="${line}">${place}</button>`;
      return markup`<div>${link}${text.slice(place.length)}</div>`;
    });
  const isPicture = lines.some((line) => /expected +yours$/.test(line));
  return markup`<details class="remark ${isPicture && 'wells'}" translate="no">
    <summary>${title}</summary>${pre(rows)}</details>`;
}
