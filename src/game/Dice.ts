/** Random numbers that can be repeated: the same seed gives the same rolls. */
export class Dice {
  private state: number;

  constructor(seed: number) {
    this.state = seed;
  }

  /** A whole number from 0 to one less than `sides`. */
  roll(sides: number): number {
    // Count in big strides, then stir the bits (with MurmurHash3's
    // constants) so that seeds 1, 2 and 3 give unrelated rolls.
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let bits = this.state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    bits = (bits ^ (bits >>> 16)) >>> 0;
    return Math.floor((bits / 2 ** 32) * sides);
  }
}
