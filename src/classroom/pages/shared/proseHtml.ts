import MarkdownIt from 'markdown-it';
import { escapeHtml } from '../../../diagram/escapeHtml';
import { pictureHtml } from '../../coursework/pictures/pictureHtml';
import { readPicture } from '../../coursework/pictures/readPicture';
import { codeHtml, explainedHtml } from './codeHtml';

const markdown = new MarkdownIt({ html: false });
// An exercise's pictures are inside its text, and may be SVG, which is safe in an <img>.
const isUsualLink = markdown.validateLink;
markdown.validateLink = (url) =>
  url.startsWith('data:image/') || isUsualLink(url);
const { rules } = markdown.renderer;

rules.fence = rules.code_block = (tokens, at): string => {
  const text = tokens[at].content.trimEnd();
  const language = tokens[at].info.trim();
  const isCode = language === 'ts' || language === 'java';
  const panels = isCode ? undefined : readPicture(text);
  // A picture whose author gave it no key gets ours.
  const hasOwnKey = tokens[at + 2]?.content.startsWith('Key:');
  if (panels) return pictureHtml(panels, !hasOwnKey);
  const html = isCode ? codeHtml(text, true) : explainedHtml(text);
  // It takes the focus, so that the keyboard can scroll it.
  return `<pre tabindex="0" translate="no" data-language="${escapeHtml(language)}">${html}</pre>`;
};

rules.code_inline = (tokens, at): string =>
  `<code translate="no">${explainedHtml(tokens[at].content)}</code>`;

/** Markdown as HTML. Any HTML in it stays text. */
export function proseHtml(text: string): string {
  const tokens = markdown.parse(text, {});
  for (const token of tokens) {
    // The page's own title is the only one of the first rank.
    if (/^h[1-5]$/.test(token.tag)) token.tag = `h${Number(token.tag[1]) + 1}`;
    // The files beside an exercise in the project are not in the site.
    let isLocal = false;
    for (const child of token.children ?? []) {
      if (child.type === 'link_open') {
        isLocal = !String(child.attrGet('href')).startsWith('http');
      }
      if (child.tag === 'a') child.hidden = isLocal;
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}
