import type { Figure } from './Figure';

export async function benchLab(): Promise<Figure[]> {
  return [];
}
