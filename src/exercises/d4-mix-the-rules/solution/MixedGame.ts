import { Game, GameOptions } from 'falling-classes';
import { Countdown, Hurry, Jackpot, Rule } from './rules';

/** Plays by whatever rules it is given, and knows none of them. */
export class MixedGame extends Game {
  private readonly rules: Rule[];
  private piecesLanded = 0;

  constructor(rules: Rule[], options: GameOptions) {
    super(options);
    this.rules = rules;
  }

  protected override waitTime(): number {
    let wait = super.waitTime();
    for (const rule of this.rules) wait = rule.wait(wait);
    return wait;
  }

  protected override scoreLines(cleared: number): void {
    super.scoreLines(cleared);
    for (const rule of this.rules) this.score += rule.bonus(cleared);
  }

  protected override lock(): void {
    super.lock();
    this.piecesLanded += 1;
    for (const rule of this.rules) {
      if (rule.endsGame(this.piecesLanded)) this.status = 'over';
    }
  }
}

/** Each name is 'hurry', 'jackpot' or 'countdown'. */
export function gameWith(names: string[], options: GameOptions): Game {
  const rules: Rule[] = [];
  if (names.includes('hurry')) rules.push(new Hurry());
  if (names.includes('jackpot')) rules.push(new Jackpot());
  if (names.includes('countdown')) rules.push(new Countdown());
  return new MixedGame(rules, options);
}

/** This is what Try it plays. Put any mix in the list. */
export function myMix(options: GameOptions): Game {
  return gameWith(['hurry', 'jackpot', 'countdown'], options);
}

// WHY: The club wants a fourth rule. What must change, and what need not?
// ANSWER: I add one class, and one line in gameWith. The other rules stay as
// they are. So does MixedGame, unless the new rule needs a question that the
// interface does not ask yet.
