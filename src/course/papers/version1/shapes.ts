import type { Chance } from './Chance';

/** A column and a row of a box of 3 by 3, counted from its centre. */
export type Spot = [right: number, down: number];

/** The spots of s1 to s4. */
export type Outline = Spot[];

/** Outlines by the direction that they point in, beginning with `left`. */
export type Views = Record<string, Outline>;

const lines = [-1, 0, 1];
const box = lines.flatMap((down) => lines.map((right): Spot => [right, down]));

/**
 * Four squares that hang together, with s1 on the left. Exactly one square is
 * beside another and one above another, so three lead whichever way it goes,
 * and it is none of the game's own pieces.
 */
export function inventOutline(chance: Chance, hasCentre: boolean): Outline {
  for (;;) {
    const outline = chance.shuffle(box).slice(0, 4);
    const isFit =
      outline[0][0] === -1 &&
      indexOf([0, 0], outline) >= 0 === hasCentre &&
      leading(outline, [1, 0]).length === 3 &&
      leading(outline, [0, 1]).length === 3 &&
      hangsTogether(outline);
    if (isFit) return outline;
  }
}

export function allViews(left: Outline): Views {
  const turned = (outline: Outline): Outline =>
    outline.map(([right, down]) => [-down, right]);
  const up = turned(left);
  const right = turned(up);
  return { left, up, right, down: turned(right) };
}

export function indexOf([right, down]: Spot, outline: Outline): number {
  return outline.findIndex(([x, y]) => x === right && y === down);
}

/** The names of the squares that have none of their own in front. */
export function leading(outline: Outline, [right, down]: Spot): string[] {
  return outline.flatMap(([x, y], at) =>
    indexOf([x + right, y + down], outline) < 0 ? [`s${at + 1}`] : [],
  );
}

/** The views side by side, under their directions. */
export function drawing(views: Views): string[] {
  const row = (outline: Outline, down: number): string =>
    lines.map((right) => indexOf([right, down], outline) + 1 || '.').join(' ');
  const rows = lines.map((down) =>
    Object.values(views).map((outline) => row(outline, down)),
  );
  return [Object.keys(views), ...rows].map((parts) =>
    parts.reduce((line, part, at) => line.padEnd(9 * at) + part),
  );
}

/** Squares that touch at a corner count as touching. */
function hangsTogether([first, ...others]: Outline): boolean {
  const reached = new Set([first]);
  for (const [x, y] of reached) {
    others
      .filter(([right, down]) => Math.hypot(right - x, down - y) < 2)
      .forEach((spot) => reached.add(spot));
  }
  return reached.size === 4;
}
