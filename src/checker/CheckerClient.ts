import type { Completion, Cursor, Description, Hover } from './compiler/assist';
import { withoutSolutions } from './curriculum';
import type { Course, Exercise, Files } from './curriculum';
import { limits } from './limits';
import type { Request } from './serve';
import type { Service, ServiceArguments, ServiceResult } from './services';
import { stoppedVerdict } from './Verdict';
import type { Verdict } from './Verdict';
import { CheckerFault, OverLimit, WorkerClient } from './WorkerClient';
import type { Thread, ThreadEvents } from './WorkerClient';

export { CheckerFault, OverLimit };
export type { Thread, ThreadEvents };

/** Asks a Checker, which is in a worker. */
export class CheckerClient extends WorkerClient {
  constructor(
    readonly course: Course,
    startThread: (events: ThreadEvents) => Thread,
    private readonly seconds = limits.seconds,
  ) {
    super({ method: 'start', args: [withoutSolutions(course)] }, startThread);
  }

  /**
   * Takes an id of the course's, or a whole exercise from elsewhere. Rejects
   * with a CheckerFault only if the checker itself went wrong.
   */
  async check(which: string | Exercise, files: Files): Promise<Verdict> {
    const known = this.course.exercises.find(
      (each) => each === which || each.id === which,
    );
    const exercise = typeof which === 'string' ? known : which;
    const seconds = this.seconds * (exercise?.allowance ?? 1);
    try {
      // The worker has the course already, and an exercise is large to send.
      const sent = known?.id ?? which;
      const request: Request = { method: 'check', args: [sent, files] };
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

  /** Any of the services. Rejects with OverLimit if it had to be stopped. */
  ask<Name extends Service>(
    method: Name,
    ...args: ServiceArguments<Name>
  ): Promise<ServiceResult<Name>> {
    const result = this.within(this.seconds, { method, args });
    return result as Promise<ServiceResult<Name>>;
  }
}
