import { T } from 'falling-classes';

export class Rocket extends T {
  private fuel = 5;

  fuelLeft(): number {
    return this.fuel;
  }

  /** One row down, for one unit of fuel. */
  dive(): void {
    if (this.burn(1)) this.checkAndMoveDown();
  }

  /** Uses up the units if there are enough, and returns whether there were. */
  private burn(units: number): boolean {
    if (units > this.fuel) return false;
    this.fuel -= units;
    return true;
  }
}

export class TurboRocket extends Rocket {
  /** Three rows down, for two units of fuel. */
  plunge(): void {
    // TODO: this does not compile, and it lets the fuel go below zero.
    this.fuel -= 2;
    for (let row = 0; row < 3; row++) this.checkAndMoveDown();
  }
}

// WHY: Making fuel protected would also have compiled. What would be lost?
// ANSWER:
