import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CheckerClient } from '../../checker/worker/CheckerClient';
import type { Thread, ThreadEvents } from '../../checker/worker/WorkerClient';
import type { Course } from '../../checker/Course';
import { readCourse, workerFile } from './kit';

/** For the compiler. The student's code has far less: see limits.ts. */
const resourceLimits = {
  maxOldGenerationSizeMb: 256,
  maxYoungGenerationSizeMb: 48,
};

/** The checker in a worker thread. Call `close`, or Node will not exit. */
export class Sandbox extends CheckerClient {
  constructor(kit: string, course: Course = readCourse(kit), seconds?: number) {
    super(course, (events) => startThread(kit, events), seconds);
  }
}

export async function withSandbox<Result>(
  { kit, course }: { kit: string; course: Course },
  task: (sandbox: Sandbox) => Promise<Result>,
): Promise<Result> {
  const sandbox = new Sandbox(kit, course);
  try {
    return await task(sandbox);
  } finally {
    sandbox.close();
  }
}

export function startThread(kit: string, events: ThreadEvents): Thread {
  const worker = new Worker(join(kit, workerFile), { resourceLimits });
  worker.on('message', events.reply);
  worker.on('error', (error: NodeJS.ErrnoException) =>
    events.died(error.message, error.code === 'ERR_WORKER_OUT_OF_MEMORY'),
  );
  worker.on('exit', (status) => events.died(`it exited with ${status}`));
  return {
    post: (request) => worker.postMessage(request),
    terminate: () => void worker.terminate(),
  };
}
