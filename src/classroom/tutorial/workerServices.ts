import { CheckerService } from '../checker/worker/CheckerService';
import type { Services } from '../checker/worker/serve';
import type { ProjectKit } from './judge/project';
import { ProjectChecker } from './judge/ProjectChecker';

/** One worker script judges both, so that the compiler is shipped once. */
export const workerServices: Services = {
  exercises: CheckerService.start,
  tutorial: (kit: ProjectKit) => new ProjectChecker(kit),
};
