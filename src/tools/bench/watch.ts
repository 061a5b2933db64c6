import type { Figure } from './Figure';

export async function benchWatch(): Promise<Figure[]> {
  return [];
}
