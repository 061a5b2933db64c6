import { T } from 'falling-classes';

export abstract class Treasure extends T {}

// A field can be overridden too. One that is readonly is set only once.
export class Coin extends Treasure {
  override readonly kind = 'C';
}

export class Gem extends Treasure {
  override readonly kind = 'G';
}

export class Crown extends Treasure {
  override readonly kind = 'K';
}

export function totalPoints(treasures: Treasure[], level: number): number {
  let total = 0;
  for (const treasure of treasures) {
    // TODO: replace this chain with one call of treasure.points(level).
    if (treasure instanceof Coin) {
      total += 10 * level;
    } else if (treasure instanceof Gem) {
      total += 50;
    } else if (treasure instanceof Crown) {
      // a ? b : c is b if a is true, and c if it is not.
      total += treasure.direction === 'right' ? 200 : 100;
    }
  }
  return total;
}

// WHY: To add a fourth treasure, what did you have to edit before, and what
// do you have to edit now?
// ANSWER:
