import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../root';

/** The site's colours and fonts, without those of the blocks. */
export function palette(): string {
  return readFileSync(join(root, 'src/ui/theme.css'), 'utf8')
    .replace(/\/\*[^]*?\*\/|--[\w-]*piece.*/g, '')
    .replace(/\s+/g, ' ');
}

// Each figure is on a card of its own, so that it can be read on any page,
// even one whose colours are not the reader's system's.
const style = `
  text { fill: var(--ink); font: 14px var(--sans); text-anchor: middle }
  .card, .empty { fill: var(--card); stroke: var(--rule) }
  .plain { fill: var(--rule); stroke: var(--ink) }
  .lit, .arrow { fill: var(--accent) }
  .on-lit { fill: var(--on-accent) }
  .bold, .on-lit { font-weight: bold }
`;

export function svg(
  title: string,
  width: number,
  height: number,
  parts: string[],
): string {
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" role="img">`,
    `<title>${title}</title>`,
    `<style>${palette()}${style}</style>`,
    box('card', 0.5, 0.5, width - 1, height - 1),
    ...parts,
    '</svg>\n',
  ].join('\n');
}

export function box(
  look: string,
  x: number,
  y: number,
  width: number,
  height = width,
): string {
  return `<rect class="${look}" x="${x}" y="${y}" width="${width}" height="${height}"/>`;
}

export function text(look: string, x: number, y: number, says: string): string {
  return `<text class="${look}" x="${x}" y="${y}">${says}</text>`;
}

export function path(look: string, steps: string): string {
  return `<path class="${look}" d="${steps}"/>`;
}
