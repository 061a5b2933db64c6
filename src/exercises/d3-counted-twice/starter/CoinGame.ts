// This file belongs to another team. Read it, but do not change it.
import { Game } from 'falling-classes';

/** The usual game, with coins to collect. */
export class CoinGame extends Game {
  private total = 0;

  /** How many coins have been added so far. */
  coins(): number {
    return this.total;
  }

  addCoin(): void {
    this.total += 1;
  }

  addCoins(count: number): void {
    for (let added = 0; added < count; added++) this.addCoin();
  }

  override softDrop(): boolean {
    const moved = super.softDrop();
    if (moved) this.addCoin();
    return moved;
  }

  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    this.addCoins(3);
  }
}
