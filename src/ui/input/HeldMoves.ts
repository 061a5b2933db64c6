import type { Session } from '../session/Session';
import type { Move } from './actions';
import { Repeater } from './Repeater';

/** The keys and fingers that are down. Those that slide the piece repeat. */
export class HeldMoves {
  // Two, so that a piece can slide and drop at the same time.
  private readonly sideways: Repeater;
  private readonly downwards: Repeater;

  constructor(private readonly session: Session) {
    this.sideways = new Repeater(session);
    this.downwards = new Repeater(session);
    session.onChange(() => {
      if (session.screen !== 'playing') this.releaseAll();
    });
  }

  hold(source: string, move: Move): void {
    if (this.session.screen !== 'playing') return;
    if (move === 'left' || move === 'right') this.sideways.hold(source, move);
    if (move === 'down') this.downwards.hold(source, move);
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
