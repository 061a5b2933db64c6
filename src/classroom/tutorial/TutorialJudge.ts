import type { Files } from '../checker/Course';
import type { TypeProblem } from '../checker/Verdict';
import {
  CheckerFault,
  OverLimit,
  WorkerClient,
} from '../checker/worker/WorkerClient';
import type { Thread, ThreadEvents } from '../checker/worker/WorkerClient';
import type { BuiltPage } from './judge/gamePage';
import type { ProjectKit, Step } from './judge/project';
import type { ProjectChecker } from './judge/ProjectChecker';
import { stepsOf } from './steps';
import type { StepPlan } from './steps';
import { stepVerdictOf } from './StepVerdict';
import type { GoalResult, StepVerdict } from './StepVerdict';

/** Only a backstop: the sandbox counts steps, so speed changes no outcome. */
const seconds = 120;

/** All that judging the tutorial needs, as plain JSON. */
export interface TutorialKit extends ProjectKit {
  plans: StepPlan[];
}

/** The steps, and a worker that judges by them. Call `close` when done. */
export class TutorialJudge extends WorkerClient<ProjectChecker> {
  readonly steps: Step[];

  constructor(kit: TutorialKit, start: (events: ThreadEvents) => Thread) {
    super({ start: 'tutorial', with: kit }, start, seconds);
    this.steps = stepsOf(kit.plans);
  }

  async gamePage(files: Files, query = ''): Promise<BuiltPage> {
    try {
      return await this.ask('gamePage', files, query);
    } catch (error) {
      if (!(error instanceof CheckerFault)) throw error;
      return { fault: error.message.split('\n')[0] };
    }
  }

  /** Rejects with a CheckerFault only if the checker itself went wrong. */
  async judge(
    files: Files,
    step: Step,
    errors?: TypeProblem[],
  ): Promise<StepVerdict> {
    try {
      return await this.ask('judge', files, step, errors);
    } catch (error) {
      if (!(error instanceof OverLimit)) throw error;
      const message = `Judging took too much ${error.kind}, and was stopped.`;
      const goals = step.goals.map((goal): GoalResult => ({
        ...goal,
        status: 'unsure',
        failure: { message },
      }));
      return stepVerdictOf(step.number, goals);
    }
  }
}
