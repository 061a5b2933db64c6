import type { ChangeSpec } from '@codemirror/state';

/** One change that leaves both ends alone, and so the cursor too. */
export function difference(old: string, text: string): ChangeSpec {
  const most = Math.min(old.length, text.length);
  let from = 0;
  while (from < most && old[from] === text[from]) from++;
  let tail = 0;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  const insert = text.slice(from, text.length - tail);
  return { from, to: old.length - tail, insert };
}
