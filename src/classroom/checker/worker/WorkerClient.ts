import { limits } from '../limits';
import type { Reply, Request } from './serve';
import { stopReason } from '../Verdict';

/** The checker itself went wrong. This says nothing about the answer. */
export class CheckerFault extends Error {}

/** The worker had to be ended, or ended itself, at a limit. */
export class OverLimit extends CheckerFault {
  constructor(
    readonly kind: 'time' | 'memory',
    allowance?: number,
  ) {
    super(stopReason(kind, allowance));
  }
}

/** A worker, Node's or a browser's, that runs `serve`. */
export interface Thread {
  post(request: Request): void;
  terminate(): void;
}

export interface ThreadEvents {
  reply(reply: Reply): void;
  died(reason: string, outOfMemory?: boolean): void;
}

type Arguments<Method> = Method extends (...args: infer Args) => unknown
  ? Args
  : never;

type Result<Method> = Method extends (...args: never) => infer Value
  ? Awaited<Value>
  : never;

/**
 * Asks a worker's service, one request at a time. A worker that takes too
 * long is ended, and the next request gets a new one.
 */
export abstract class WorkerClient<Service> {
  private thread?: Thread;
  private queue: Promise<unknown> = Promise.resolve();
  private settle?: (outcome: Reply | CheckerFault) => void;
  private isClosed = false;

  /** Each new worker is sent `startRequest` first. */
  constructor(
    private readonly startRequest: Request,
    private readonly startThread: (events: ThreadEvents) => Thread,
    protected readonly seconds: number,
  ) {}

  /** Starts the worker now, so that the first request need not wait for it. */
  warmUp(): Promise<void> {
    return this.inTurn(() => this.start());
  }

  /** Ends the worker for good. Requests that are still waiting reject. */
  close(): void {
    this.isClosed = true;
    this.end(new CheckerFault('The checker was closed.'));
  }

  /** Calls a method of the service. Rejects with OverLimit if it is stopped. */
  ask<Name extends keyof Service & string>(
    method: Name,
    ...args: Arguments<Service[Name]>
  ): Promise<Result<Service[Name]>> {
    return this.askWithin(this.secondsFor(method), method, ...args);
  }

  protected secondsFor(_method: string): number {
    return this.seconds;
  }

  protected askWithin<Name extends keyof Service & string>(
    seconds: number,
    method: Name,
    ...args: Arguments<Service[Name]>
  ): Promise<Result<Service[Name]>> {
    return this.inTurn(async () => {
      await this.start();
      const timer = setTimeout(
        () => this.end(new OverLimit('time', seconds / limits.seconds)),
        seconds * 1000,
      );
      try {
        return (await this.exchange({ method, args })) as Result<Service[Name]>;
      } finally {
        clearTimeout(timer);
      }
    });
  }

  private inTurn<Value>(task: () => Promise<Value>): Promise<Value> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => {});
    return result;
  }

  private async start(): Promise<void> {
    if (this.isClosed) throw new CheckerFault('The checker was closed.');
    if (this.thread) return;
    let isReady = false;
    // A worker that has been ended may still have something to say.
    const thread: Thread = this.startThread({
      reply: (reply) => {
        if (thread === this.thread) this.settle?.(reply);
      },
      died: (reason, outOfMemory) => {
        if (thread !== this.thread) return;
        if (outOfMemory && isReady) this.end(new OverLimit('memory'));
        else this.end(new CheckerFault(`The checker stopped: ${reason}`));
      },
    });
    this.thread = thread;
    await this.exchange(this.startRequest);
    isReady = true;
  }

  private exchange(request: Request): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.settle = (outcome) => {
        if (outcome instanceof CheckerFault) reject(outcome);
        else if ('result' in outcome) resolve(outcome.result);
        else this.end(new CheckerFault(`The checker failed: ${outcome.fault}`));
      };
      if (this.thread) this.thread.post(request);
      else reject(new CheckerFault('The checker was closed.'));
    });
  }

  private end(reason: CheckerFault): void {
    const { thread } = this;
    this.thread = undefined;
    thread?.terminate();
    this.settle?.(reason);
  }
}
