import type { ProjectKit } from '../../../tutorial/judge/project';
import type { StepTexts } from '../../../tutorial/homework';
import type { StepPlan } from '../../../tutorial/steps';
import { TutorialJudge } from '../../../tutorial/TutorialJudge';
import { loadPart } from '../parts';
import { startWorker } from '../startWorker';

declare global {
  interface Window {
    /** From steps.js. */
    fallingClassesSteps?: StepPlan[];
    /** From texts.js. */
    fallingClassesTexts?: StepTexts;
    /** From judge.js, which is too big for a page to wait for. */
    fallingClassesJudge?: ProjectKit;
  }
}

/** Each has a worker of its own, which starts with the first request. */
export async function openJudge(): Promise<TutorialJudge> {
  const plans = await loadPart('steps.js', () => window.fallingClassesSteps);
  const kit = await loadPart('judge.js', () => window.fallingClassesJudge);
  return new TutorialJudge({ ...kit, plans }, startWorker);
}
