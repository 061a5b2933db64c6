// The rules as they are today. Take what you need from here.
import { Game } from 'falling-classes';

export class HurryGame extends Game {
  protected override waitTime(): number {
    return super.waitTime() / 4;
  }
}

export class JackpotGame extends Game {
  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    if (cleared >= 2) this.score += 500;
  }
}

export class CountdownGame extends Game {
  private piecesLeft = 30;

  protected override lock(): void {
    super.lock();
    this.piecesLeft -= 1;
    if (this.piecesLeft === 0) this.status = 'over';
  }
}
