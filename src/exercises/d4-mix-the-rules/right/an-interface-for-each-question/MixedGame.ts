import { Game, GameOptions } from 'falling-classes';
import { AfterThirty, BigPrize, Ending, Pace, Prize, Speed } from './rules';

export class ClubGame extends Game {
  pace: Pace = new Speed(1);
  prize?: Prize;
  ending?: Ending;

  protected override waitTime(): number {
    return this.pace.waitFor(super.waitTime());
  }

  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    if (this.prize) this.score += this.prize.extraFor(cleared);
    if (this.ending?.isReached()) this.status = 'over';
  }
}

export function gameWith(names: string[], options: GameOptions): Game {
  const game = new ClubGame(options);
  for (const name of names) {
    if (name === 'hurry') game.pace = new Speed(4);
    if (name === 'jackpot') game.prize = new BigPrize();
    if (name === 'countdown') game.ending = new AfterThirty();
  }
  return game;
}
