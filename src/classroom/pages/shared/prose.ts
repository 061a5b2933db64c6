import { typescriptLanguage } from '@codemirror/lang-javascript';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import $ from 'jquery/slim';
import MarkdownIt from 'markdown-it';
import type { Files } from '../../checker/Course';
import { glossary } from './glossary';
import { pictureKey, withCells } from './pictures';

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
    const text = $(pre).text().trimEnd();
    const language = $(pre).children().attr('class')?.replace('language-', '');
    const isCode = language === 'ts' || language === 'java';
    const shown = block(isCode ? highlighted(text) : withCells(text));
    $(pre).replaceWith(shown.attr('data-language', language ?? null));
    // A picture whose author gave it no key gets ours.
    const symbols = shown.find('.cells').text();
    if (shown.next().text().startsWith('Key:')) shown.next().addClass('hint');
    else if (symbols) shown.after(pictureKey(symbols));
  });
  page.find('code, pre').each((_, code) => void explained($(code)));
  page.find('code').attr('translate', 'no');
  // The files beside an exercise in the project are not in the site.
  page.find('a:not([href^="http"])').contents().unwrap();
  return page;
}

const knownWord = new RegExp(`\\b(${[...glossary.keys()].join('|')})\\b`);

/** Lets the reader point at the game's words in some code. */
export function explained(code: JQuery): JQuery {
  for (const node of code.find('span:not(.comment)').addBack().contents()) {
    if (!(node instanceof Text) || !knownWord.test(node.data)) continue;
    // Splitting on a group leaves the words at the odd places.
    const marked = node.data.split(knownWord).map((part, index) =>
      index % 2 === 0
        ? part
        : $('<abbr>')
            .text(part)
            .attr({ title: glossary.get(part), tabindex: -1 })[0],
    );
    node.replaceWith(...marked);
  }
  return code;
}
