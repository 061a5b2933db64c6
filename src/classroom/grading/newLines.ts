import { diffArrays } from 'diff';

/** For each line: is it the student's own? Indentation does not count. */
export function newLines(lines: string[], starter = ''): boolean[] {
  const bare = (line: string): string => line.trim();
  const changes = diffArrays(starter.split('\n').map(bare), lines.map(bare), {
    maxEditLength: 500,
  });
  if (!changes) return lines.map(() => true);
  return changes
    .filter(({ removed }) => !removed)
    .flatMap(({ value, added }) => value.map(() => added));
}
