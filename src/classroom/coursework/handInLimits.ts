import { groupBy } from './groupBy';

export const handInLimits = {
  zipBytes: 12_000_000,
  entries: 1000,
  fileBytes: 1_000_000,
  unpackedBytes: 10_000_000,
};

/** A file of one exercise, or of the tutorial's project. */
export interface HandInFile {
  id: string;
  path: string;
  size: number;
}

/**
 * An exercise goes in whole or not at all. The smallest go first, so that one
 * which is too big costs no other its place.
 */
export function withinLimits<Each extends HandInFile>(
  parts: Each[],
): { kept: Each[]; leftOut: string[] } {
  const exercises = [...groupBy(parts, ({ id }) => id)];
  exercises.sort(([, a], [, b]) => shareOf(a) - shareOf(b));
  const kept: Each[] = [];
  const leftOut: string[] = [];
  for (const [id, files] of exercises) {
    const problem = problemWith([...kept, ...files]);
    if (problem) leftOut.push(`${id} is left out: ${problem}.`);
    else kept.push(...files);
  }
  return { kept: parts.filter((part) => kept.includes(part)), leftOut };
}

/** How much of a hand-in's room they take. */
function shareOf(files: HandInFile[]): number {
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  const { entries, unpackedBytes } = handInLimits;
  // One entry is hand-in.json.
  return Math.max((files.length + 1) / entries, bytes / unpackedBytes);
}

function problemWith(files: HandInFile[]): string | undefined {
  const { entries, fileBytes, unpackedBytes } = handInLimits;
  const figure = (limit: number): string => limit.toLocaleString('en');
  const big = files.find(({ size }) => size > fileBytes);
  if (big) return `${big.path} has more than ${figure(fileBytes)} bytes`;
  if (shareOf(files) <= 1) return;
  return `a hand-in may have at most ${figure(entries)} files and ${figure(unpackedBytes)} bytes`;
}
