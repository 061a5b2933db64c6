/** One measurement. With a limit, it must be no more than that. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  limit?: number;
}

export function median(values: number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];
}
