import { T } from 'falling-classes';

export abstract class Treasure extends T {
  abstract points(level: number): number;
}

// A field can be overridden too. One that is readonly is set only once.
export class Coin extends Treasure {
  override readonly kind = 'C';

  override points(level: number): number {
    return 10 * level;
  }
}

export class Gem extends Treasure {
  override readonly kind = 'G';

  override points(): number {
    return 50;
  }
}

export class Crown extends Treasure {
  override readonly kind = 'K';

  override points(): number {
    return this.direction === 'right' ? 200 : 100;
  }
}

export function totalPoints(treasures: Treasure[], level: number): number {
  let total = 0;
  for (const treasure of treasures) total += treasure.points(level);
  return total;
}

// WHY: To add a fourth treasure, what did you have to edit before, and what
// do you have to edit now?
// ANSWER: Before, the new class and every chain of instanceof. Now only the
// new class, and the compiler reminds me to give it points().
