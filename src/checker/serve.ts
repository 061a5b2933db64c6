import { Checker } from './Checker';
import type { Course } from './curriculum';
import type { ProjectKit } from './project/project';
import { ProjectChecker } from './project/ProjectChecker';
import { services } from './services';
import type { Service } from './services';

/** A worker is started either for exercises or for the tutorial's projects. */
export type Request =
  | { method: 'start'; args: [Course] }
  | { method: Service; args: unknown[] }
  | { method: 'startProject'; args: [ProjectKit] }
  | { method: 'project'; name: keyof ProjectChecker; args: unknown[] };

export type Reply = { result: unknown } | { fault: string };

/** A worker's whole job: hand each message to the function that this gives. */
export function serve(
  post: (reply: Reply) => void,
): (request: Request) => Promise<void> {
  let checker: Checker;
  let project: ProjectChecker;

  async function answer(request: Request): Promise<unknown> {
    const { method, args } = request;
    switch (method) {
      case 'start':
        checker = await Checker.start(...args);
        return null;
      case 'startProject':
        project = new ProjectChecker(...args);
        return null;
      case 'project':
        return Reflect.apply(project[request.name], project, args);
      default:
        return Reflect.apply(services[method], null, [checker, ...args]);
    }
  }

  return async (request) => {
    try {
      post({ result: await answer(request) });
    } catch (error) {
      post({ fault: (error instanceof Error && error.stack) || String(error) });
    }
  };
}
