/** One part of a `diff` fence. */
export interface Hunk {
  /** What follows the `@@`: where a reader should look. */
  place: string;
  lines: { mark: ' ' | '+' | '-'; text: string }[];
}

export function parseHunks(fence: string): Hunk[] {
  const hunks: Hunk[] = [];
  for (const line of fence.replace(/\n$/, '').split('\n')) {
    if (line.startsWith('@@')) {
      hunks.push({ place: line.slice(2).trim(), lines: [] });
      continue;
    }
    // Editors strip the lone space that marks an unchanged empty line.
    const mark = line[0] ?? ' ';
    if (mark !== ' ' && mark !== '+' && mark !== '-') {
      throw new Error(`"${line}" does not begin with a space, + or -.`);
    }
    if (hunks.length === 0) throw new Error('A diff must begin with @@.');
    hunks[hunks.length - 1].lines.push({ mark, text: line.slice(1) });
  }
  return hunks;
}

function linesBefore({ lines }: Hunk): string[] {
  return lines.filter(({ mark }) => mark !== '+').map(({ text }) => text);
}

function linesAfter({ lines }: Hunk): string[] {
  return lines.filter(({ mark }) => mark !== '-').map(({ text }) => text);
}

/** The index of the first line of the one place where the hunk fits. */
export function locate(hunk: Hunk, text: string): number {
  const lines = text.split('\n');
  const wanted = linesBefore(hunk);
  const places = [...lines.keys()].filter((start) =>
    wanted.every((line, index) => lines[start + index] === line),
  );
  if (places.length !== 1) {
    const count = places.length === 0 ? 'no place' : `${places.length} places`;
    throw new Error(`The hunk "@@ ${hunk.place}" fits ${count}.`);
  }
  return places[0];
}

export function applyHunk(text: string, hunk: Hunk): string {
  const lines = text.split('\n');
  const count = linesBefore(hunk).length;
  lines.splice(locate(hunk, text), count, ...linesAfter(hunk));
  return lines.join('\n');
}
