// Every picture of the well, in a page or a report, is drawn here.
import { escapeHtml } from '../../../diagram/escapeHtml';
import type { BoardPanel } from './BoardPanel';
import { describePanel } from './describePanel';

/** Any other symbol is a square of the piece. */
const symbols: Record<string, { style: string; name: string }> = {
  '.': { style: 'free', name: 'free cell' },
  '@': { style: 'square', name: 'square' },
  '#': { style: 'fixed', name: 'fixed square' },
  O: { style: 'fixed', name: 'fixed square' },
  '|': { style: 'wall', name: 'wall' },
  '=': { style: 'floor', name: 'floor' },
  X: { style: 'clash', name: 'not allowed there' },
};

/** A piece whose squares lie far apart must not fill the page. */
const mostCells = 30;

/** Small views of the well, side by side, each with a description. */
export function pictureHtml(panels: BoardPanel[], hasKey = true): string {
  const shown = panels.map((panel) => ({
    ...panel,
    rows: panel.rows.slice(0, mostCells).map((row) => row.slice(0, mostCells)),
  }));
  const used = shown.flatMap(({ rows }) => rows).join('');
  const key = hasKey ? keyHtml(used.replaceAll('.', '')) : '';
  const figures = `<div class="panels">${shown.map(figure).join('')}</div>`;
  return `<div class="picture">${figures}${key}</div>`;
}

/** Says what these symbols look like. A description needs no key. */
export function keyHtml(used: string): string {
  const names = new Map<string, string>();
  if (/[1-4]/.test(used)) names.set('to 4 are s1 to s4', '1');
  for (const [symbol, { name }] of Object.entries(symbols)) {
    if (used.includes(symbol)) names.set(name, symbol);
  }
  const entries = [...names].map(
    ([name, symbol]) => `<span>${cell(symbol)}${name}</span>`,
  );
  return `<p class="key" aria-hidden="true">${entries.join('')}</p>`;
}

function figure(panel: BoardPanel): string {
  const title = escapeHtml(panel.title);
  const caption = title && `<figcaption>${title}</figcaption>`;
  const label = escapeHtml(describePanel(panel));
  const rows = cellsOf(panel).map((row) => `<div>${row.join('')}</div>`);
  const board = `<div role="img" aria-label="${label}">${rows.join('')}</div>`;
  return `<figure>${caption}${board}</figure>`;
}

function cellsOf({ rows, origin }: BoardPanel): string[][] {
  const cells = rows.map((row) => [...row].map(cell));
  if (!origin) return cells;
  const axis = (text: string | number, style = 'cell'): string =>
    `<span class="${style} axis">${text}</span>`;
  const columns = cells[0].map((_, right) => axis(origin.column + right));
  return [
    [axis('column', 'side'), ...columns],
    ...cells.map((row, down) => [
      axis(`row ${origin.row + down}`, 'side'),
      ...row,
    ]),
  ];
}

function cell(symbol: string): string {
  const style = symbols[symbol]?.style ?? 'square';
  const label = symbol in symbols ? '' : escapeHtml(symbol);
  const text = style === 'clash' ? '✕' : label;
  return `<span class="cell ${style}" data-symbol="${escapeHtml(symbol)}">${text}</span>`;
}
