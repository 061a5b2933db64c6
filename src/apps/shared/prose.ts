import { typescriptLanguage } from '@codemirror/lang-javascript';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import $ from 'jquery/slim';
import MarkdownIt from 'markdown-it';
import type { Files } from '../../checker/curriculum';
import { withCells } from './pictures';

const markdown = new MarkdownIt({ html: false });

/** The same colours for the editor and for all other code on the page. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.string, tags.number, tags.bool], class: 'literal' },
  { tag: [tags.typeName, tags.className], class: 'type' },
]);

export function highlighted(code: string): JQuery[] {
  const parts: JQuery[] = [];
  const add = (text: string, style = ''): void => {
    parts.push($('<span>').addClass(style).text(text));
  };
  const tree = typescriptLanguage.parser.parse(code);
  highlightCode(code, tree, highlighter, add, () => add('\n'));
  return parts;
}

/** It takes the focus, so that the keyboard can scroll it. */
export function block(content: JQuery[] | string): JQuery {
  const pre = $('<pre tabindex="0" translate="no">');
  return typeof content === 'string' ? pre.text(content) : pre.append(content);
}

export function listing(files: Files): JQuery[] {
  return Object.entries(files).flatMap(([path, text]) => [
    $('<p class="file-name" translate="no">').text(path),
    block(highlighted(text.trimEnd())),
  ]);
}

export function prose(text: string): JQuery {
  const page = $('<div class="prose">').html(markdown.render(text));
  // The page's own title is the only one of the first rank.
  page.find('h1, h2, h3').each((_, heading) => {
    const lower = $(`<h${Number(heading.tagName[1]) + 1}>`);
    $(heading).replaceWith(lower.append($(heading).contents()));
  });
  page.find('pre').each((_, pre) => {
    const code = $(pre).text().trimEnd();
    const isCode = $(pre).children().is('.language-ts');
    $(pre).replaceWith(block(isCode ? highlighted(code) : withCells(code)));
  });
  page.find('code').attr('translate', 'no');
  // The files beside an exercise in the project are not in the site.
  page.find('a:not([href^="http"])').contents().unwrap();
  return page;
}
