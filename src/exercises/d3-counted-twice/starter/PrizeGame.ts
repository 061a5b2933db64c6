import { CoinGame } from './CoinGame';

/** Pays 100 points for every coin. */
export class PrizeGame extends CoinGame {
  // TODO: some coins are paid for twice. Find out why, and fix it here.

  override addCoin(): void {
    super.addCoin();
    this.score += 100;
  }

  override addCoins(count: number): void {
    super.addCoins(count);
    this.score += 100 * count;
  }
}

// WHY: Why were some coins paid for twice? And why is it not safe
// just to delete the override of addCoins?
// ANSWER:
