/** Lends each worker to one task at a time, in the order of asking. */
export class Pool<Worker> {
  private readonly idle: Worker[];
  private readonly waiting: ((worker: Worker) => void)[] = [];

  constructor(
    workers: Worker[],
    private readonly signal?: AbortSignal,
  ) {
    this.idle = [...workers].reverse();
  }

  /** Once the signal is given, no more tasks begin. */
  async lend<Result>(
    task: (worker: Worker) => Promise<Result>,
  ): Promise<Result> {
    const worker =
      this.idle.pop() ??
      (await new Promise<Worker>((resolve) => this.waiting.push(resolve)));
    try {
      this.signal?.throwIfAborted();
      return await task(worker);
    } finally {
      const next = this.waiting.shift();
      if (next) next(worker);
      else this.idle.push(worker);
    }
  }
}
