import { CoinGame } from './CoinGame';

/** Pays 100 points for every coin. */
export class PrizeGame extends CoinGame {
  private coinsPaid = 0;

  override addCoin(): void {
    super.addCoin();
    this.payForNewCoins();
  }

  override addCoins(count: number): void {
    super.addCoins(count);
    this.payForNewCoins();
  }

  /** A second call does no harm: it finds nothing left to pay for. */
  private payForNewCoins(): void {
    this.score += 100 * (this.coins() - this.coinsPaid);
    this.coinsPaid = this.coins();
  }
}

// WHY: Why were some coins paid for twice? And why is it not safe
// just to delete the override of addCoins?
// ANSWER: The parent's addCoins calls this.addCoin, which is our override, so
// both of our methods paid. Deleting one relies on that call, which the parent
// never promised: with last week's addCoins, those coins would pay nothing.
