import MarkdownIt from 'markdown-it';
import { escapeHtml } from '../../../../diagram/escapeHtml';
import type { Tokens, WrittenInstruction } from '../../../tutorial/replay';
import { editListing, fenceListing, onThePage } from './listings';

/** Renders a part of the text. `raise` makes `##` the page's top heading. */
export function stepProse(
  tokens: Tokens,
  edits: WrittenInstruction[],
  raise: boolean,
): string {
  const markdown = new MarkdownIt({ html: true });
  const { rules } = markdown.renderer;
  const pathAt = (index: number): string | undefined =>
    edits.find(({ at }) => at === index)?.path;

  rules.fence = (_, index): string =>
    fenceListing(tokens[index].info, tokens[index].content, pathAt(index));
  // A deletion has no fence.
  rules.paragraph_close = (_, index): string => {
    if (pathAt(index)) return `</p>${editListing(`Delete ${pathAt(index)}`)}`;
    return tokens[index].hidden ? '' : '</p>\n';
  };
  rules.code_inline = (inline, index): string => {
    const { content } = inline[index];
    const instead = raise ? onThePage(content) : '';
    return `<code>${escapeHtml(content)}</code>${instead}`;
  };
  const level = (index: number): number =>
    Number(tokens[index].tag[1]) - Number(raise);
  rules.heading_open = (_, index): string => `<h${level(index)}>`;
  rules.heading_close = (_, index): string => `</h${level(index)}>\n`;
  rules.table_open = (): string => '<div class="table" tabindex="0"><table>';
  rules.table_close = (): string => '</table></div>\n';

  return (
    markdown.renderer
      .render(tokens, markdown.options, {})
      // In the text a step is a heading, and here it is a page.
      .replace(/href="#(step-\d+)[^"]*"/g, 'href="$1.html"')
      .replace(/ <!-- goal: .*? -->/g, '')
      .replace(
        /<!-- (On the page: .*) -->/g,
        (_, words) => `<p class="here">${markdown.renderInline(words)}</p>`,
      )
  );
}
