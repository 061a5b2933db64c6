/**
 * Choices that can be repeated: the same seed makes the same ones. It does
 * not use the game's Dice, which a later release is free to change.
 */
export class SeededRandom {
  private state = 0;

  constructor(seed: string) {
    for (let at = 0; at < seed.length; at++) {
      this.state = stir(this.state + seed.charCodeAt(at) + 1);
    }
  }

  /** A whole number from `least` to `most`. */
  between(least: number, most: number): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    return least + (stir(this.state) % (most - least + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)];
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.between(0, left.length - 1), 1)[0]);
  }
}

/** Makes near numbers unrelated, with MurmurHash3's constants. */
function stir(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}
