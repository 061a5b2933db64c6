import { Checker } from './Checker';
import type { Course } from './curriculum';
import { services } from './services';
import type { Service } from './services';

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
        const service = services[method];
        post({
          result: await Reflect.apply(service, null, [checker, ...args]),
        });
      }
    } catch (error) {
      post({ fault: (error instanceof Error && error.stack) || String(error) });
    }
  };
}
