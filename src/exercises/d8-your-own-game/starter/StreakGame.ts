import { Game } from 'falling-classes';

/** Clearing lines with one piece after another earns a growing bonus. */
export class StreakGame extends Game {
  private streak = 0;

  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    this.streak = cleared > 0 ? this.streak + 1 : 0;
    this.score += 50 * this.streak;
  }
}
