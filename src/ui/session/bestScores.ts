import type { ModeName } from './modes';

export type BestScores = Partial<Record<ModeName, number>>;

export function isBestScores(data: Record<string, unknown>): boolean {
  return Object.values(data).every(
    (score) => Number.isInteger(score) && Number(score) >= 0,
  );
}
