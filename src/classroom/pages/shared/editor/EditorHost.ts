import type { Files } from '../../../checker/Course';
import type { CheckerService } from '../../../checker/worker/CheckerService';
import type { WorkerClient } from '../../../checker/worker/WorkerClient';

type Assistance = Pick<
  CheckerService,
  'complete' | 'describeCompletion' | 'hover'
>;

/** The page keeps the files. The editor shows them, and reports typing. */
export interface EditorHost {
  /** There is at least one. */
  files(): Files;
  edited(path: string, text: string): void;
  /** Ctrl+S was pressed. */
  checkNow(): unknown;
  checker: Pick<WorkerClient<Assistance>, 'ask'>;
}
