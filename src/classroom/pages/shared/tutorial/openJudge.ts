import type { ProjectKit } from '../../../tutorial/judge/project';
import type { StepPlan } from '../../../tutorial/steps';
import { TutorialJudge } from '../../../tutorial/TutorialJudge';
import { loadPart } from '../parts';
import { startWorker } from '../startWorker';

/** Each has a worker of its own, which starts with the first request. */
export async function openJudge(): Promise<TutorialJudge> {
  const plans = await loadPart<StepPlan[]>('steps.js');
  const kit = await loadPart<ProjectKit>('judge.js');
  return new TutorialJudge({ ...kit, plans }, startWorker);
}
