import type { Figure } from './Figure';

export async function benchGame(): Promise<Figure[]> {
  return [];
}
