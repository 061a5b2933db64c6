// Finds a hunk's spot in a file that the reader has laid out their own way.
import { locate } from './hunks';
import type { StepListing } from './StepListing';

/** The lines that a hunk turns into others, with some lines around them. */
interface Spot {
  above: string[];
  old: string[];
  fresh: string[];
  below: string[];
  key: (text: string) => string;
}

type Side = 'old' | 'fresh';

/** How many lines to ask for above and below, from the surest down. */
const margins = [
  [2, 2],
  [1, 1],
  [3, 0],
  [0, 3],
  [1, 0],
  [0, 1],
  [0, 0],
];

/** The text without what a formatter may change, or a reader leave out. */
export function squash(text: string): string {
  return tight(text.replace(/(^|\s)\/\/.*|^\s*(\/\*|\*[\s/]|\*$).*/gm, ''));
}

function tight(text: string): string {
  return text.replace(/[\s;,]/g, '').replaceAll('"', "'");
}

export function isMadeIn(text: string, listing: StepListing): boolean {
  const [{ old, fresh, key }] = spotsOf(listing);
  const isRemoval = !key(fresh.join('\n'));
  if (isRemoval && !key(text).includes(key(old.join('\n')))) return true;
  return search(text, listing, 'fresh') !== undefined;
}

/** Has the reader typed some of the new lines already? */
export function isBegunIn(text: string, listing: StepListing): boolean {
  const [{ fresh }] = spotsOf(listing);
  const [yours, ours] = [text, listing.before ?? ''].map(squash);
  return fresh
    .map(squash)
    .some(
      (line) => line.length > 9 && yours.includes(line) && !ours.includes(line),
    );
}

/** The index of the line, or the nearest guess at it. */
export function findIn(text: string, listing: StepListing): number {
  const found = search(text, listing, 'fresh') ?? search(text, listing, 'old');
  return found?.from ?? firstChange(listing);
}

export function changeIn(
  text: string,
  listing: StepListing,
): string | undefined {
  return swap(text, listing, 'old', 'fresh');
}

export function undoIn(text: string, listing: StepListing): string {
  return swap(text, listing, 'fresh', 'old') ?? text;
}

function swap(
  text: string,
  listing: StepListing,
  out: Side,
  by: Side,
): string | undefined {
  const found = search(text, listing, out);
  if (!found) return;
  const lines = text.split('\n');
  lines.splice(found.from, found.to - found.from, ...found.spot[by]);
  return lines.join('\n');
}

/** By the first spot that would also be right in the tutorial's own file. */
function search(
  text: string,
  listing: StepListing,
  side: Side,
): { from: number; to: number; spot: Spot } | undefined {
  const { before = '', after = '' } = listing;
  for (const spot of spotsOf(listing)) {
    const [found, another] = matches(text, spot, side);
    if (!found || another) continue;
    const isTelling =
      side === 'old'
        ? matches(before, spot, side).length === 1
        : matches(after, spot, side).length === 1 &&
          matches(before, spot, side).length === 0;
    if (isTelling) return { ...found, spot };
  }
}

function matches(
  text: string,
  spot: Spot,
  side: Side,
): { from: number; to: number }[] {
  const [above, middle, below] = [spot.above, spot[side], spot.below].map(
    (lines) => spot.key(lines.join('\n')),
  );
  // Where each line of code begins and ends, once all are run together.
  const [starts, ends] = [new Map<number, number>(), new Map<number, number>()];
  let all = '';
  text
    .split('\n')
    .map(spot.key)
    .forEach((line, index) => {
      if (!line) return;
      starts.set(all.length, index);
      all += line;
      ends.set(all.length, index + 1);
    });
  const wanted = above + middle + below;
  return [...starts.keys()].flatMap((at) => {
    if (!wanted || !all.startsWith(wanted, at)) return [];
    const offset = at + above.length;
    const from = (middle || !above ? starts : ends).get(offset);
    const to = middle ? ends.get(offset + middle.length) : from;
    const isWhole = ends.has(at + wanted.length);
    return from !== undefined && to !== undefined && isWhole
      ? { from, to }
      : [];
  });
}

function spotsOf(listing: StepListing): Spot[] {
  const marked = listing.hunk?.lines ?? [];
  const changed = marked.flatMap(({ mark }, at) => (mark === ' ' ? [] : at));
  const middle = marked.slice(changed[0], changed[changed.length - 1] + 1);
  const [old, fresh] = ['+', '-'].map((other) =>
    middle.filter(({ mark }) => mark !== other).map(({ text }) => text),
  );
  const isComment = squash(old.join('\n')) === squash(fresh.join('\n'));
  const key = isComment ? tight : squash;
  const lines = (listing.before ?? '').split('\n');
  const start = firstChange(listing);
  const above = lines.slice(0, start).filter(key);
  const below = lines.slice(start + old.length).filter(key);
  return margins.map(([up, down]) => ({
    above: above.slice(Math.max(0, above.length - up)),
    below: below.slice(0, down),
    ...{ old, fresh, key },
  }));
}

/** The index of the hunk's first change, in the tutorial's own file. */
function firstChange({ hunk, before = '' }: StepListing): number {
  if (!hunk) return 0;
  return (
    locate(hunk, before) + hunk.lines.findIndex(({ mark }) => mark !== ' ')
  );
}
