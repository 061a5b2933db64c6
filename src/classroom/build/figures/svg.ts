// Each figure is on a card of its own, so that it can be read on any page,
// even one whose colours are not the reader's system's.
const style = `
  svg { --card: #fffdf8; --ink: #23272f; --rule: #d6cfbf; --accent: #1d5f73; --plain: #e9e3d4 }
  @media (prefers-color-scheme: dark) {
    svg { --card: #20262e; --ink: #ece7dc; --rule: #4c5664; --accent: #86cbdc; --plain: #3a424d }
  }
  text { fill: var(--ink); font: 14px system-ui, 'Segoe UI', sans-serif; text-anchor: middle }
  .card, .empty { fill: var(--card); stroke: var(--rule) }
  .plain { fill: var(--plain); stroke: var(--ink) }
  .lit, .arrow { fill: var(--accent) }
  .on-lit { fill: var(--card) }
  .bold, .on-lit { font-weight: bold }
  .line { fill: var(--card); stroke: var(--ink) }
  .code { font-family: ui-monospace, Consolas, Menlo, monospace; text-anchor: start }
  .note { fill: var(--accent); font-style: italic; text-anchor: start }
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
    `<style>${style}</style>`,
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
