import { Game, GameOptions } from 'falling-classes';
import { Twist, twists } from './rules';

export class MixedGame extends Game {
  private readonly twists: Map<string, Twist>;

  constructor(names: string[], options: GameOptions) {
    super(options);
    this.twists = new Map(names.map((name) => [name, twists[name]()]));
  }

  protected override waitTime(): number {
    return [...this.twists.values()].reduce(
      (wait, twist) => twist.delay?.(wait) ?? wait,
      super.waitTime(),
    );
  }

  protected override lock(): void {
    const before = this.lines;
    super.lock();
    this.twists.forEach((twist) => twist.landed?.(this, this.lines - before));
  }
}

export function gameWith(names: string[], options: GameOptions): Game {
  return names.length > 0 ? new MixedGame(names, options) : new Game(options);
}
