import { withoutSolutions } from '../Course';
import type { Course, Exercise, Files } from '../Course';
import { limits } from '../limits';
import { stoppedVerdict } from '../Verdict';
import type { Verdict } from '../Verdict';
import type { CheckerService } from './CheckerService';
import { OverLimit, WorkerClient } from './WorkerClient';
import type { Thread, ThreadEvents } from './WorkerClient';

/** How many times as long as a check an author's request may take. */
const authorsAllowance = 6;

/** Asks a CheckerService, which is in a worker. */
export class CheckerClient extends WorkerClient<CheckerService> {
  constructor(
    readonly course: Course,
    startThread: (events: ThreadEvents) => Thread,
    seconds = limits.seconds,
  ) {
    const start = { start: 'exercises', with: withoutSolutions(course) };
    super(start, startThread, seconds);
  }

  protected override secondsFor(method: string): number {
    const isAuthors = method === 'prepare' || method === 'unreachedLines';
    return this.seconds * (isAuthors ? authorsAllowance : 1);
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
      return await this.askWithin(seconds, 'check', known?.id ?? which, files);
    } catch (error) {
      if (!(error instanceof OverLimit) || !exercise) throw error;
      const { kind, message } = error;
      return stoppedVerdict(exercise, files, { kind, message });
    }
  }
}
