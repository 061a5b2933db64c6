// What the store keeps in the browser: see docs/contributor/formats.md.
import * as v from 'valibot';
import { readShape, refuseNewer } from '../../../coursework/stored';

export const entryFormat = 1;

/** One value of one key. It is never changed, only outdated by a later one. */
export interface StoredEntry {
  format: typeof entryFormat;
  key: string;
  /** Later than every entry that its tab had seen, whatever the clock says. */
  time: number;
  tab: string;
  data: unknown;
}

export const timeShape = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));

/** The files of an exercise or a project, at one time. */
export const savedShape = v.object({
  files: v.record(v.string(), v.string()),
  changedAt: timeShape,
  /** Why this copy was kept. Work that is being written has none. */
  reason: v.optional(v.string()),
  /** Whatever else a page needs in order to bring these files back. */
  about: v.optional(v.unknown()),
});

export type SavedFiles = v.InferOutput<typeof savedShape>;

const entryShape = v.object({
  format: v.literal(entryFormat),
  key: v.string(),
  time: timeShape,
  tab: v.string(),
  data: v.unknown(),
});

/** Throws an InputError if it is damaged, or from a later release. */
export function readEntry(stored: unknown): StoredEntry {
  const what = 'Some work in this browser';
  refuseNewer(what, Object(stored).format, entryFormat);
  const entry = readShape(what, entryShape, stored);
  if (holdsFiles(entry)) readShape(what, savedShape, entry.data);
  return entry;
}

export function holdsFiles({ key }: StoredEntry): boolean {
  return key.split('/')[2] === 'work';
}

/** No two entries have the same, so writing one never overwrites another. */
export function entryId({ key, time, tab }: StoredEntry): string {
  return `${key}@${time}-${tab}`;
}

export function isLater(a: StoredEntry, b: StoredEntry): boolean {
  return a.time === b.time ? a.tab > b.tab : a.time > b.time;
}

/** The keys that every page reads, to know whose work is here. */
export const indexPrefix = 'index/';

export function indexKey(
  kind: 'name' | 'used' | 'display' | 'removed' | 'moved',
  ...rest: string[]
): string {
  return indexPrefix + [kind, ...rest].join('/');
}

/** Any other key begins with its author's id. */
export function authorOfKey(key: string): string {
  return key.split('/')[key.startsWith(indexPrefix) ? 2 : 0];
}
