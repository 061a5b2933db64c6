import { Checker } from './Checker';
import type { Course } from './curriculum';

type Service =
  'check' | 'guestScript' | 'complete' | 'describeCompletion' | 'hover';

export type Request =
  { method: 'start'; args: [Course] } | { method: Service; args: unknown[] };

export type Reply = { result: unknown } | { fault: string };

/** A worker's whole job: hand each message to the function that this gives. */
export function serve(
  post: (reply: Reply) => void,
): (request: Request) => Promise<void> {
  let checker: Checker;
  return async (request) => {
    try {
      if (request.method === 'start') {
        checker = await Checker.start(...request.args);
        post({ result: null });
      } else {
        const { method, args } = request;
        post({ result: await Reflect.apply(checker[method], checker, args) });
      }
    } catch (error) {
      post({ fault: (error instanceof Error && error.stack) || String(error) });
    }
  };
}
