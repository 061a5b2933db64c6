import { Game, GameOptions } from 'falling-classes';
import { CountdownGame, HurryGame, JackpotGame } from './oldGames';

class HurryJackpotGame extends JackpotGame {
  protected override waitTime(): number {
    return super.waitTime() / 4;
  }
}

class HurryCountdownGame extends CountdownGame {
  protected override waitTime(): number {
    return super.waitTime() / 4;
  }
}

class JackpotCountdownGame extends CountdownGame {
  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    if (cleared >= 2) this.score += 500;
  }
}

class EverythingGame extends JackpotCountdownGame {
  protected override waitTime(): number {
    return super.waitTime() / 4;
  }
}

const classes: Record<string, typeof Game> = {
  '': Game,
  hurry: HurryGame,
  jackpot: JackpotGame,
  countdown: CountdownGame,
  'hurry jackpot': HurryJackpotGame,
  'countdown hurry': HurryCountdownGame,
  'countdown jackpot': JackpotCountdownGame,
  'countdown hurry jackpot': EverythingGame,
};

export function gameWith(names: string[], options: GameOptions): Game {
  return new classes[[...names].sort().join(' ')](options);
}
