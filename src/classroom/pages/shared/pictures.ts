import $ from 'jquery/slim';
import type { Panel } from '../../../contract/Failure';

/** For each symbol that is not a square of the piece: its class and name. */
const symbols: Record<string, [style: string, name: string]> = {
  '.': ['free', 'free cell'],
  '#': ['fixed', 'fixed square'],
  O: ['fixed', 'fixed square'],
  '|': ['wall', 'wall'],
  '=': ['floor', 'floor'],
  X: ['clash', 'not allowed there'],
};

const meaning = (symbol: string): [string, string] =>
  symbols[symbol] ?? ['square', `s${symbol}`];

/** Small views of the well, side by side, and a key to what is in them. */
export function picture(panels: Panel[]): JQuery {
  const figures = panels.map(({ title, rows }) =>
    $('<figure>').append($('<figcaption>').text(title), well(rows)),
  );
  const all = panels.flatMap(({ rows }) => rows).join('');
  return $('<div class="picture">').append(
    $('<div class="panels">').append(figures),
    pictureKey(all.replaceAll('.', '')).attr('aria-hidden', 'true'),
  );
}

/** Says what each kind of symbol in the text stands for. */
export function pictureKey(text: string): JQuery {
  const entry = (symbol: string, name: string): JQuery =>
    $('<span>').append(cell(symbol), name);
  const others = Object.keys(symbols)
    .filter((symbol) => text.includes(symbol))
    .map((symbol) => entry(symbol, meaning(symbol)[1]));
  const squares = /[1-4]/.test(text) ? entry('1', 'to 4 are s1 to s4') : [];
  return $('<p class="key">').append(squares, others);
}

/** Two or more symbols with single spaces between, set apart from any words. */
const row = /((?:^| )[.#|=OX1-4](?: [.#|=OX1-4])+(?= {2}|$))/m;

/** A text in which the rows of any picture are coloured in. */
export function withCells(text: string): JQuery[] {
  // Splitting on a group leaves the rows at the odd places.
  return text.split(row).map((part, index) => {
    if (index % 2 === 0) return $('<span>').text(part);
    const cells = [...part].map((symbol) =>
      symbol === ' ' ? symbol : cell(symbol, symbol),
    );
    return $('<span class="cells">').append(...cells);
  });
}

export function well(rows: string[]): JQuery {
  const words = rows.map((row, index) => {
    const names = [...row].map((symbol) => meaning(symbol)[1]);
    return `Row ${index + 1}: ${names.join(', ')}.`;
  });
  const lines = rows.map((row) =>
    $('<div>').append([...row].map((symbol) => cell(symbol))),
  );
  return $('<div role="img">')
    .attr('aria-label', words.join(' '))
    .append(lines);
}

function cell(symbol: string, label?: string): HTMLElement {
  const [style] = meaning(symbol);
  // There are hundreds, and jQuery would parse HTML for each.
  const span = document.createElement('span');
  span.className = `cell ${style}`;
  span.textContent = label ?? { square: symbol, clash: '✕' }[style] ?? '';
  return span;
}
