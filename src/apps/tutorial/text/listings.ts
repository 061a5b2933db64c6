import hljs from 'highlight.js/lib/core';
import css from 'highlight.js/lib/languages/css';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import MarkdownIt from 'markdown-it';
import { parseHunks } from '../../course/tutorial/hunks';
import type { Hunk } from '../../course/tutorial/hunks';

const languages = { css, json, ts: typescript, js: typescript, html: xml };
for (const [name, language] of Object.entries(languages)) {
  hljs.registerLanguage(name, language);
}

export const { escapeHtml } = new MarkdownIt().utils;

// Most files are the same from one step to the next.
const coloured = new Map<string, string>();

function colour(code: string, language: string): string {
  if (!(language in languages)) return escapeHtml(code);
  const key = `${language} ${code}`;
  const html = coloured.get(key) ?? hljs.highlight(code, { language }).value;
  coloured.set(key, html);
  return html;
}

function frame(caption: string, html: string, canCopy: boolean): string {
  const label = escapeHtml(caption);
  const button = `<button type="button" aria-label="Copy: ${label}">Copy</button>`;
  return `<div class="listing">
<div class="caption"><span>${label}</span>${canCopy ? button : ''}</div>
<pre tabindex="0"><code>${html}</code></pre>
</div>\n`;
}

function extensionOf(path: string): string {
  return path.replace(/.*\./, '');
}

export function fileListing(path: string, code: string): string {
  return frame(path, colour(code, extensionOf(path)), true);
}

/** The marks are drawn by the style sheet, so that they are never copied. */
function hunkListing(path: string, { place, lines }: Hunk): string {
  const html = lines.map(({ mark, text }) => {
    const tag = { '+': 'ins', '-': 'del', ' ': 'span' }[mark];
    // Alone, a line from the middle of a comment would be taken for code.
    const code = /^\s*\*/.test(text)
      ? `<span class="hljs-comment">${escapeHtml(text)}</span>`
      : colour(text, extensionOf(path));
    return `<${tag} class="line">${code}\n</${tag}>`;
  });
  const leavesSomething = lines.some(({ mark }) => mark !== '-');
  return frame(`${path} @@ ${place}`, html.join(''), leavesSomething);
}

/** A fence of the text. `path` is the file that it edits, if it edits one. */
export function fenceListing(kind: string, code: string, path = ''): string {
  if (kind === 'diff') {
    const hunks = parseHunks(code);
    return hunks
      .map((hunk) => hunkListing(path || 'example.ts', hunk))
      .join('');
  }
  if (path) return fileListing(path, code);
  if (kind === 'sh') return frame('In the terminal', escapeHtml(code), true);
  if (kind in languages) return frame('Example', colour(code, kind), true);
  return `<pre class="${escapeHtml(kind)}" tabindex="0">${escapeHtml(code)}</pre>\n`;
}
