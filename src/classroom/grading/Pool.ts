/** Gives each worker to one task at a time. */
export class Pool<Worker> {
  private readonly idle: Worker[];
  private readonly waiting: { turn: number; take(worker: Worker): void }[] = [];

  constructor(
    workers: Worker[],
    private readonly signal?: AbortSignal,
  ) {
    this.idle = [...workers].reverse();
  }

  /** The lowest `turn` goes first. After the signal, no more tasks begin. */
  async run<Result>(
    turn: number,
    task: (worker: Worker) => Promise<Result>,
  ): Promise<Result> {
    const worker = this.idle.pop() ?? (await this.wait(turn));
    try {
      this.signal?.throwIfAborted();
      return await task(worker);
    } finally {
      const next = this.waiting.shift();
      if (next) next.take(worker);
      else this.idle.push(worker);
    }
  }

  private wait(turn: number): Promise<Worker> {
    const { waiting } = this;
    let at = waiting.length;
    while (at > 0 && waiting[at - 1].turn > turn) at -= 1;
    return new Promise((take) => waiting.splice(at, 0, { turn, take }));
  }
}
