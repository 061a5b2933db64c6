export const linesPerLevel = 10;

/** The milliseconds that a piece takes to fall one row. */
export function rowTime(level: number): number {
  return Math.max(50, 1000 * 0.85 ** (level - 1));
}
