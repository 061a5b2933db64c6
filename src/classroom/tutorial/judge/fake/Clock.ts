type Task = (time: number) => void;

/** Timers and animation frames, in a time that passes only when told to. */
export class Clock {
  now = 0;

  private lastId = 0;
  private frames = new Map<number, Task>();
  private readonly timers = new Map<
    number,
    { task: Task; due: number; every?: number }
  >();

  /** What a browser offers, for a page that opened at this Date.now(). */
  globals(opened: number): object {
    const now = (): number => opened + this.now;
    const cancel = (id: number): void => {
      this.timers.delete(id);
      this.frames.delete(id);
    };
    const timer =
      (repeats: boolean) =>
      (task: Task, delay = 0): number => {
        const wait = Math.max(Number(delay) || 0, 4);
        const every = repeats ? wait : undefined;
        this.timers.set(++this.lastId, { task, due: this.now + wait, every });
        return this.lastId;
      };
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      requestAnimationFrame: (task: Task) => {
        this.frames.set(++this.lastId, task);
        return this.lastId;
      },
      clearTimeout: cancel,
      clearInterval: cancel,
      cancelAnimationFrame: cancel,
      performance: { now: () => this.now, timeOrigin: opened },
      Date: class extends Date {
        static override now = now;
        constructor(...given: [number] | []) {
          super(...(given.length === 0 ? ([now()] as const) : given));
        }
      },
    };
  }

  /** Runs the timers that fall due, and then one frame. */
  pass(milliseconds: number): void {
    const end = this.now + milliseconds;
    for (;;) {
      const [next] = [...this.timers].sort(([, a], [, b]) => a.due - b.due);
      if (!next || next[1].due > end) break;
      const [id, timer] = next;
      this.now = timer.due;
      if (timer.every) timer.due += timer.every;
      else this.timers.delete(id);
      timer.task(this.now);
    }
    this.now = end;
    const due = this.frames;
    this.frames = new Map();
    for (const task of due.values()) task(end);
  }
}
