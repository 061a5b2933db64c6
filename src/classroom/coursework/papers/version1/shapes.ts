import type { SeededRandom } from './SeededRandom';

/** A column and a row of a box of 3 by 3, counted from its centre. */
export type Offset = [right: number, down: number];

/** The offsets of s1 to s4. */
export type Layout = Offset[];

/** Layouts by the direction that they point in, beginning with `left`. */
export type Views = Record<string, Layout>;

const lines = [-1, 0, 1];
const box = lines.flatMap((down) =>
  lines.map((right): Offset => [right, down]),
);

/**
 * Four squares that hang together, with s1 on the left. Exactly one square is
 * beside another and one above another, so three lead whichever way it goes,
 * and it is none of the game's own pieces.
 */
export function inventLayout(chance: SeededRandom, hasCentre: boolean): Layout {
  for (;;) {
    const layout = chance.shuffle(box).slice(0, 4);
    const isFit =
      layout[0][0] === -1 &&
      indexOfOffset([0, 0], layout) >= 0 === hasCentre &&
      leading(layout, [1, 0]).length === 3 &&
      leading(layout, [0, 1]).length === 3 &&
      hangsTogether(layout);
    if (isFit) return layout;
  }
}

export function allViews(left: Layout): Views {
  const turned = (layout: Layout): Layout =>
    layout.map(([right, down]) => [-down, right]);
  const up = turned(left);
  const right = turned(up);
  return { left, up, right, down: turned(right) };
}

export function indexOfOffset([right, down]: Offset, layout: Layout): number {
  return layout.findIndex(([x, y]) => x === right && y === down);
}

/** The names of the squares that have none of their own in front. */
export function leading(layout: Layout, [right, down]: Offset): string[] {
  return layout.flatMap(([x, y], at) =>
    indexOfOffset([x + right, y + down], layout) < 0 ? [`s${at + 1}`] : [],
  );
}

/** The views side by side, under their directions. */
export function drawing(views: Views): string[] {
  const row = (layout: Layout, down: number): string =>
    lines
      .map((right) => indexOfOffset([right, down], layout) + 1 || '.')
      .join(' ');
  const rows = lines.map((down) =>
    Object.values(views).map((layout) => row(layout, down)),
  );
  return [Object.keys(views), ...rows].map((parts) =>
    parts.reduce((line, part, at) => line.padEnd(9 * at) + part),
  );
}

/** Squares that touch at a corner count as touching. */
function hangsTogether([first, ...others]: Layout): boolean {
  const reached = new Set([first]);
  for (const [x, y] of reached) {
    others
      .filter(([right, down]) => Math.hypot(right - x, down - y) < 2)
      .forEach((offset) => reached.add(offset));
  }
  return reached.size === 4;
}
