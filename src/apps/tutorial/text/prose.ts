import MarkdownIt from 'markdown-it';
import type { Edit, Tokens } from '../../course/tutorial/replay';
import { fenceListing } from './listings';

/** Renders a part of the text. `raise` makes `##` the page's top heading. */
export function prose(tokens: Tokens, edits: Edit[], raise: boolean): string {
  const markdown = new MarkdownIt({ html: true });
  const { rules } = markdown.renderer;

  rules.fence = (_, index): string => {
    const { info, content } = tokens[index];
    const edit = edits.find(({ at }) => at === index);
    return fenceListing(info, content, edit?.path);
  };
  const level = (index: number): number =>
    Number(tokens[index].tag[1]) - Number(raise);
  rules.heading_open = (_, index): string => `<h${level(index)}>`;
  rules.heading_close = (_, index): string => `</h${level(index)}>\n`;
  rules.table_open = (): string => '<div class="wide" tabindex="0"><table>';
  rules.table_close = (): string => '</table></div>\n';

  // In the text a step is a heading, and here it is a page.
  return markdown.renderer
    .render(tokens, markdown.options, {})
    .replace(/href="#(step-\d+)[^"]*"/g, 'href="$1.html"');
}
