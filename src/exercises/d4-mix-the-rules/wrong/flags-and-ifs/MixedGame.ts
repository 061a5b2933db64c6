import { Game, GameOptions } from 'falling-classes';

export class MixedGame extends Game {
  isHurry = false;
  isJackpot = false;
  isCountdown = false;
  private landed = 0;

  protected override waitTime(): number {
    return this.isHurry ? super.waitTime() / 4 : super.waitTime();
  }

  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    if (this.isJackpot && cleared >= 2) this.score += 500;
    if (this.isCountdown && ++this.landed === 30) this.status = 'over';
  }
}

export function gameWith(names: string[], options: GameOptions): Game {
  const game = new MixedGame(options);
  game.isHurry = names.includes('hurry');
  game.isJackpot = names.includes('jackpot');
  game.isCountdown = names.includes('countdown');
  return game;
}
