import type { Figure } from './Figure';

export async function benchGrading(): Promise<Figure[]> {
  return [];
}
