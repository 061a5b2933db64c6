import type { Completion, Cursor, Description, Hover } from './compiler/assist';
import { withoutSolutions } from './curriculum';
import type { Course, Exercise, Files } from './curriculum';
import { limits } from './limits';
import type { Reply, Request } from './serve';
import type { Service, ServiceArguments, ServiceResult } from './services';
import { stopReasons, stoppedVerdict } from './Verdict';
import type { Verdict } from './Verdict';

/** The checker itself went wrong. This says nothing about the answer. */
export class CheckerFault extends Error {}

/** The worker had to be ended, or ended itself, at a limit. */
export class OverLimit extends CheckerFault {
  constructor(readonly kind: 'time' | 'memory') {
    super(stopReasons[kind]);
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

/**
 * Asks a Checker in a worker, one request at a time. A worker that takes
 * too long is ended, and the next request gets a new one.
 */
export class CheckerClient {
  private thread?: Thread;
  private queue: Promise<unknown> = Promise.resolve();
  private settle?: (outcome: Reply | CheckerFault) => void;
  private isClosed = false;

  constructor(
    readonly course: Course,
    private readonly startThread: (events: ThreadEvents) => Thread,
    private readonly seconds = limits.seconds,
  ) {}

  /** Starts the worker now, so that the first request need not wait for it. */
  warmUp(): Promise<void> {
    return this.inTurn(() => this.start());
  }

  /**
   * Takes an id of the course's, or a whole exercise from elsewhere. Rejects
   * with a CheckerFault only if the checker itself went wrong.
   */
  async check(which: string | Exercise, files: Files): Promise<Verdict> {
    const exercise =
      typeof which === 'string'
        ? this.course.exercises.find(({ id }) => id === which)
        : which;
    const seconds = this.seconds * (exercise?.allowance ?? 1);
    try {
      const request: Request = { method: 'check', args: [which, files] };
      return (await this.within(seconds, request)) as Verdict;
    } catch (error) {
      if (!(error instanceof OverLimit) || !exercise) throw error;
      const { kind, message } = error;
      return stoppedVerdict(exercise, files, { kind, message });
    }
  }

  /** A script for the game page. `answers` are files by exercise. */
  guestScript(
    answers: Record<string, Files> | [string | Exercise, Files][],
  ): Promise<string> {
    const pairs = Array.isArray(answers) ? answers : Object.entries(answers);
    return this.ask('guestScript', pairs);
  }

  complete(cursor: Cursor): Promise<Completion[]> {
    return this.ask('complete', cursor);
  }

  describeCompletion(
    cursor: Cursor,
    name: string,
  ): Promise<Description | undefined> {
    return this.ask('describeCompletion', cursor, name);
  }

  hover(cursor: Cursor): Promise<Hover | undefined> {
    return this.ask('hover', cursor);
  }

  /** Ends the worker for good. Requests that are still waiting reject. */
  close(): void {
    this.isClosed = true;
    this.end(new CheckerFault('The checker was closed.'));
  }

  /** Any of the services. Rejects with OverLimit if it had to be stopped. */
  ask<Name extends Service>(
    method: Name,
    ...args: ServiceArguments<Name>
  ): Promise<ServiceResult<Name>> {
    const result = this.within(this.seconds, { method, args });
    return result as Promise<ServiceResult<Name>>;
  }

  private within(seconds: number, request: Request): Promise<unknown> {
    return this.inTurn(async () => {
      await this.start();
      const timer = setTimeout(
        () => this.end(new OverLimit('time')),
        seconds * 1000,
      );
      try {
        return await this.exchange(request);
      } finally {
        clearTimeout(timer);
      }
    });
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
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
    const course = withoutSolutions(this.course);
    await this.exchange({ method: 'start', args: [course] });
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
