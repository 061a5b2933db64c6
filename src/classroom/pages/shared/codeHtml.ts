import { typescriptLanguage } from '@codemirror/lang-javascript';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';
import { escapeHtml } from '../../../diagram/escapeHtml';
import { glossary } from './glossary';

/** The same colours for the editor and for all other code on the page. */
export const highlighter = tagHighlighter([
  { tag: tags.keyword, class: 'keyword' },
  { tag: tags.comment, class: 'comment' },
  { tag: [tags.string, tags.number, tags.bool], class: 'literal' },
  { tag: [tags.typeName, tags.className], class: 'type' },
]);

/** TypeScript in colour. `isExplained` lets the reader point at its words. */
export function codeHtml(code: string, isExplained = false): string {
  let html = '';
  const add = (text: string, style = ''): void => {
    const hasWords = isExplained && style !== 'comment';
    const inner = hasWords ? explainedHtml(text) : escapeHtml(text);
    html += style ? `<span class="${style}">${inner}</span>` : inner;
  };
  const tree = typescriptLanguage.parser.parse(code);
  highlightCode(code, tree, highlighter, add, () => add('\n'));
  return html;
}

/** A text in which each word of the glossary carries its meaning. */
export function explainedHtml(text: string): string {
  return escapeHtml(text).replace(/\w+/g, (word) => {
    const meaning = glossary.get(word);
    if (!meaning) return word;
    return `<abbr title="${escapeHtml(meaning)}" tabindex="-1">${word}</abbr>`;
  });
}
