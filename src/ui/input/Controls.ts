import type { Move } from './actions';
import { Repeater } from './Repeater';
import type { Session } from '../session/Session';

/** Where keys and fingers meet: a press acts at once, and some repeat. */
export class Controls {
  // Two, so that a piece can slide and drop at the same time.
  private readonly sideways: Repeater;
  private readonly downwards: Repeater;

  constructor(private readonly session: Session) {
    const repeater = (): Repeater =>
      new Repeater(
        (move) => session.move(move),
        () => session.settings.value,
      );
    this.sideways = repeater();
    this.downwards = repeater();
    session.onChange(() => {
      if (session.screen !== 'playing') this.releaseAll();
    });
  }

  press(source: string, move: Move): void {
    if (this.session.screen !== 'playing') return;
    if (move === 'left' || move === 'right') this.sideways.hold(source, move);
    if (move === 'down') this.downwards.hold(source, move);
    this.session.move(move);
  }

  release(source: string): void {
    this.sideways.release(source);
    this.downwards.release(source);
  }

  releaseAll(): void {
    this.sideways.releaseAll();
    this.downwards.releaseAll();
  }
}
