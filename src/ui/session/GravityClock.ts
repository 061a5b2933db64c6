/** Nothing can be shown sooner than this, so there is no point in waking. */
const shortestSleep = 8;

/** A timer of more than 24 days, or of Infinity, would fire at once. */
const longestSleep = 60_000;

/** Waking later than this means that the computer stalled or slept. */
const longestLateness = 250;

/** Sleeps until gravity is due, so that an idle game costs nothing. */
export class GravityClock {
  private timer?: ReturnType<typeof setTimeout>;
  private startedAt = 0;
  private sleep = 0;

  constructor(private readonly wake: () => void) {}

  start(milliseconds: number): void {
    this.startedAt = performance.now();
    const wanted = Math.max(Math.ceil(milliseconds), shortestSleep);
    this.sleep = Math.min(wanted, longestSleep);
    this.timer = setTimeout(this.wake, this.sleep);
  }

  /** Returns the milliseconds since it was started, or 0 if it was not. */
  stop(): number {
    if (this.timer === undefined) return 0;
    clearTimeout(this.timer);
    this.timer = undefined;
    const elapsed = performance.now() - this.startedAt;
    return Math.min(elapsed, this.sleep + longestLateness);
  }
}
