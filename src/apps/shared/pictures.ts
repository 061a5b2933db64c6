import $ from 'jquery/slim';
import type { Panel } from '../../checker/Failure';

/** For each symbol that is not a square of the piece: its class and name. */
const symbols: Record<string, [style: string, name: string]> = {
  '.': ['free', 'free'],
  '#': ['fixed', 'fixed square'],
  O: ['fixed', 'fixed square'],
  '|': ['wall', 'wall'],
  '=': ['wall', 'floor'],
  X: ['clash', 'square where it may not be'],
};

const meaning = (symbol: string): [string, string] =>
  symbols[symbol] ?? ['square', `s${symbol}`];

/** Small views of the well, side by side, and a key to what is in them. */
export function picture(panels: Panel[]): JQuery {
  const all = panels.flatMap(({ rows }) => rows).join('');
  const key = Object.keys(symbols)
    .filter((symbol) => symbol !== '.' && all.includes(symbol))
    .map((symbol) => $('<span>').append(cell(symbol), meaning(symbol)[1]));
  return $('<div class="picture">').append(
    $('<div class="panels">').append(panels.map(figure)),
    key.length ? $('<p class="key" aria-hidden="true">').append(key) : [],
  );
}

/** Two or more symbols with single spaces between, set apart from any words. */
const row = /((?:^| )[.#|=OX1-4](?: [.#|=OX1-4])+(?= {2}|$))/m;

/** A text in which the rows of any picture are coloured in. */
export function withCells(text: string): JQuery[] {
  // Splitting on a group leaves the rows at the odd places.
  return text.split(row).map((part, index) => {
    if (index % 2 === 0) return $('<span>').text(part);
    const cells = [...part].map((symbol) =>
      symbol === ' ' ? symbol : cell(symbol).text(symbol),
    );
    return $('<span class="cells">').append(...cells);
  });
}

function figure({ title, rows }: Panel): JQuery {
  const words = rows.map((row, index) => {
    const names = [...row].map((symbol) => meaning(symbol)[1]);
    return `Row ${index + 1}: ${names.join(', ')}.`;
  });
  const lines = rows.map((row) => $('<div>').append([...row].map(cell)));
  return $('<figure>').append(
    $('<figcaption>').text(title),
    $('<div role="img">').attr('aria-label', words.join(' ')).append(lines),
  );
}

function cell(symbol: string): JQuery {
  const [style] = meaning(symbol);
  const label = { square: symbol, clash: '✕' }[style] ?? '';
  return $('<span class="cell">').addClass(style).text(label);
}
