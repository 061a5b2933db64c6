import { Game } from 'falling-classes';

/** The usual game, but each miss in a row costs more than the last. */
export class PenaltyGame extends Game {
  private misses = 0;

  protected override scoreLines(cleared: number): void {
    if (cleared === 0) {
      this.misses += 1;
      this.score -= 10 * this.misses;
    } else {
      this.misses = 0;
      super.scoreLines(cleared);
    }
  }
}

// WHY: Nothing in this file calls your method. What makes it run? Why
// is that better than a copy of lock() with your rule added?
// ANSWER: Game.lock calls this.scoreLines, and this is a PenaltyGame, so the
// override runs. A copy of lock() would miss every later fix to the real one.
