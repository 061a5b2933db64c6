import type { Panel } from '../../../contract/Failure';
import { markup } from './html';
import type { Markup } from './html';

const looks: Record<string, string> = {
  '.': 'free',
  '#': 'fixed',
  O: 'fixed',
  '|': 'wall',
  '=': 'wall',
  X: 'clash',
};
/** A piece whose squares lie far apart must not fill the page. */
const mostCells = 30;

export function pictureMarkup(panels: Panel[]): Markup {
  return markup`<div class="boards">${panels.map(figure)}</div>`;
}

function figure({ title, rows: all }: Panel): Markup {
  const rows = all.slice(0, mostCells).map((row) => row.slice(0, mostCells));
  const cell = (sign: string): Markup =>
    sign in looks
      ? markup`<i class="${looks[sign]}">${sign === 'X' && '×'}</i>`
      : markup`<i>${sign}</i>`;
  const lines = rows.map((row) => markup`<div>${[...row].map(cell)}</div>`);
  return markup`<figure><figcaption>${title}</figcaption>
    <div role="img" aria-label="${rows.join(' / ')}">${lines}</div></figure>`;
}
