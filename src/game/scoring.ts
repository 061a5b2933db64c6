export const softDropPoints = 1;
export const hardDropPoints = 2;

/** Four lines at once are worth twice as much as four lines one by one. */
export function linePoints(lines: number): number {
  return [0, 100, 300, 500, 800][Math.min(lines, 4)];
}
