import hljs from 'highlight.js/lib/core';
import css from 'highlight.js/lib/languages/css';
import json from 'highlight.js/lib/languages/json';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import { escapeHtml } from '../../../../diagram/escapeHtml';
import { pictureHtml } from '../../../coursework/pictures/pictureHtml';
import {
  picturesInComments,
  readPicture,
} from '../../../coursework/pictures/readPicture';
import { parseHunks } from '../../../tutorial/hunks';
import type { Hunk } from '../../../tutorial/hunks';

const languages = { css, json, ts: typescript, js: typescript, html: xml };
for (const [name, language] of Object.entries(languages)) {
  hljs.registerLanguage(name, language);
}

/** What to press on the page, for each command of the text. */
const insteadOf: Record<string, string> = {
  'npm install': 'skip this',
  'node --version': 'skip this',
  'npm start': 'press Run',
  'npm run check': 'press Check',
  'npm test': 'press Check',
  'npm run build': 'press Save my game',
  'npm run course -- compare': 'press Check',
  'npm run course -- step': 'press Start from this step’s code',
};

export function onThePage(command: string): string {
  const known = Object.keys(insteadOf).find((key) => command.startsWith(key));
  return known ? ` <small class="here">here, ${insteadOf[known]}</small>` : '';
}

function copyButton(what: string): string {
  const label = `Copy ${escapeHtml(what)}`;
  return `<button type="button" class="copy" aria-label="${label}">Copy</button>`;
}

function colour(code: string, path: string): string {
  const language = path.replace(/.*\./, '');
  if (!(language in languages)) return escapeHtml(code);
  return hljs.highlight(code, { language }).value;
}

function frame(style: string, caption: string, html: string): string {
  const code = html && `<pre translate="no"><code>${html}</code></pre>`;
  return `<div class="${style}"><div class="caption">${caption}</div>${code}</div>\n`;
}

/** Something to do to the reader's file. `ListingControls` brings it to life. */
export function editListing(place: string, html = '', copy = ''): string {
  const name = escapeHtml(place);
  const caption = `<span class="controls" data-name="${name}">${name}</span>${copy}`;
  return frame('listing edit', caption, html);
}

/** Each run of + lines has its own Copy, since each has its own place. */
function hunkHtml({ place, lines }: Hunk, path: string): string {
  const html = lines.map(({ mark, text }, at) => {
    // Alone, a line from the middle of a comment would be taken for code.
    const code = /^\s*\*/.test(text)
      ? `<span class="hljs-comment">${escapeHtml(text)}</span>`
      : colour(text, path);
    if (mark === ' ') return `<span class="line">${code}\n</span>`;
    if (mark === '-') return `<del class="line">${code}\n</del>`;
    const start = `<span class="run">${copyButton(`the + lines ${place}`)}`;
    return [
      lines[at - 1]?.mark === '+' ? '' : start,
      `<ins class="line">${code}\n</ins>`,
      lines[at + 1]?.mark === '+' ? '' : '</span>',
    ].join('');
  });
  return html.join('');
}

/** A fence of the text. `path` is the file that it edits, if it edits one. */
export function fenceListing(
  kind: string,
  code: string,
  path?: string,
): string {
  const panels = kind === 'text' && readPicture(code);
  if (panels) return pictureHtml(panels);
  // In a comment a picture is code to be typed, so it is drawn as well.
  const pictures = picturesInComments(code).map((each) => pictureHtml(each));
  return pictures.join('') + codeListing(kind, code, path);
}

function codeListing(kind: string, code: string, path?: string): string {
  if (kind === 'diff') {
    const listings = parseHunks(code).map((hunk) => {
      const html = hunkHtml(hunk, path ?? 'ts');
      if (path) return editListing(`${path} @@ ${hunk.place}`, html);
      return frame('listing', `Example @@ ${escapeHtml(hunk.place)}`, html);
    });
    return listings.join('');
  }
  if (kind === 'sh') {
    const lines = code.replace(
      /.+|\n/g,
      (line) =>
        `<span class="whole">${escapeHtml(line)}</span>${onThePage(line)}`,
    );
    const caption = `<span>In a terminal</span>${copyButton('the commands')}`;
    return frame('listing', caption, lines);
  }
  const whole = `<span class="whole">${colour(code, path ?? kind)}</span>`;
  if (path) return editListing(path, whole, copyButton(path));
  if (kind in languages) {
    return frame('listing', `<span>Example</span>${copyButton('it')}`, whole);
  }
  return `<pre class="${escapeHtml(kind)}" tabindex="0">${escapeHtml(code)}</pre>\n`;
}
