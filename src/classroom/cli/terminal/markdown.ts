import MarkdownIt from 'markdown-it';
import stringWidth from 'string-width';
import { isFancy, paint } from './colour';
import { proseWidth } from './print';
import { wrap } from './wrap';

type Token = ReturnType<InstanceType<typeof MarkdownIt>['parse']>[number];

/** The exercises' Markdown, laid out for a terminal. */
export function markdownText(markdown: string): string {
  const tokens = new MarkdownIt().parse(markdown, {});
  let text = '';
  let marker = '';
  let table: string[][] = [];
  const add = (block: string, isTight = false): void => {
    text += (text && (isTight ? '\n' : '\n\n')) + block;
  };

  tokens.forEach((token, index) => {
    const words = (): string => inlineText(tokens[index + 1]);
    switch (token.type) {
      case 'heading_open':
        return add(paint('heading', words()));
      case 'list_item_open':
        marker = token.info ? `${token.info}. ` : '- ';
        return;
      case 'paragraph_open': {
        const followsItem = tokens[index - 2]?.type === 'list_item_close';
        add(wrap(marker + words(), proseWidth()).join('\n'), followsItem);
        marker = '';
        return;
      }
      case 'fence':
      case 'code_block':
        return add(codeText(token.content));
      case 'tr_open':
        return table.push([]);
      case 'th_open':
      case 'td_open':
        return table[table.length - 1].push(words());
      case 'table_close':
        add(tableText(table));
        table = [];
    }
  });
  return text;
}

export function codeText(code: string): string {
  return code.trimEnd().replace(/^(?=.)/gm, '  ');
}

function inlineText({ children }: Token): string {
  let isStrong = false;
  const parts = (children ?? []).map(({ type, content }) => {
    if (/^(strong|em)_/.test(type)) isStrong = type.endsWith('open');
    if (type.endsWith('break')) return ' ';
    if (type !== 'code_inline') {
      return isStrong ? paint('heading', content) : content;
    }
    return isFancy ? paint('code', content) : `\`${content}\``;
  });
  return parts.join('');
}

function tableText(rows: string[][]): string {
  const pad = (cell: string, column: number): string => {
    const widest = Math.max(...rows.map((row) => stringWidth(row[column])));
    return cell + ' '.repeat(widest - stringWidth(cell));
  };
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
