import { Board } from '../../board/Board';
import type { Session } from '../session/Session';
import type { Move } from './actions';

/** Repeats the latest of the moves that are held, on the game's own timing. */
export class Repeater {
  private held: { source: string; move: Move }[] = [];
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly session: Session) {}

  /** The source is the key or the finger, since two may mean one move. */
  hold(source: string, move: Move): void {
    this.held = this.held.filter((held) => held.source !== source);
    this.held.push({ source, move });
    this.restart();
  }

  release(source: string): void {
    const wasLatest = this.held.at(-1)?.source === source;
    this.held = this.held.filter((held) => held.source !== source);
    if (wasLatest) this.restart();
  }

  releaseAll(): void {
    this.held = [];
    this.restart();
  }

  private restart(): void {
    clearTimeout(this.timer);
    const latest = this.held.at(-1);
    const delay = this.session.settings.value.repeatDelay;
    if (latest) this.repeatAt(performance.now() + delay, latest.move);
  }

  private repeatAt(due: number, move: Move): void {
    this.timer = setTimeout(() => {
      const interval = this.session.settings.value.repeatInterval;
      // Counting from when it was due keeps late timers from adding up.
      const next = Math.max(due + (interval || 16), performance.now());
      this.repeatAt(next, move);
      // An interval of 0 goes all the way at once.
      let steps = interval === 0 ? Board.height : 1;
      while (steps > 0 && this.session.play(move)) steps--;
    }, due - performance.now());
  }
}
