import type { Files } from '../checker/Course';
import { count } from '../checker/count';
import { ProjectClient } from './judge/ProjectClient';
import type { ProjectKit, Remark, Step } from './judge/project';
import { CheckerFault } from '../checker/worker/WorkerClient';
import type { Thread, ThreadEvents } from '../checker/worker/WorkerClient';
import type { SavedProject } from '../coursework/handIn';
import { InputError } from '../coursework/InputError';
import { projectIn, readProgress } from './TutorialProgress';
import type { Help } from './TutorialProgress';
import { remarksOf } from './judgementText';
import { stepsOf } from './steps';
import type { StepPlan } from './steps';

/** All that judging the tutorial needs, as plain JSON. */
export interface TutorialKit extends ProjectKit {
  plans: StepPlan[];
}

/** What a teacher is told of one student's project. */
export interface TutorialResult {
  /** The furthest step that their own code passes, or 0. None if unjudged. */
  step?: number;
  summary: string;
  /** The code that passes it, or else the code as it was handed in. */
  files: Files;
  /** That code against the step's, and what stops them at the next step. */
  remarks: Remark[];
}

/** The steps, and a worker that judges by them. Call `close` when done. */
export class TutorialJudge extends ProjectClient {
  readonly steps: Step[];

  constructor(kit: TutorialKit, start: (events: ThreadEvents) => Thread) {
    super(kit, start);
    this.steps = stepsOf(kit.plans);
  }

  /** One project that cannot be judged must not stop a whole class. */
  async furthest(work?: SavedProject): Promise<TutorialResult> {
    const none = { files: {}, remarks: [] };
    if (!work) return { ...none, summary: 'Sent no project.' };
    try {
      return await this.examine(work);
    } catch (error) {
      if (!(error instanceof InputError || error instanceof CheckerFault)) {
        throw error;
      }
      const [why] = error.message.split('\n');
      return { ...none, summary: `Could not be judged. ${why}` };
    }
  }

  private async examine(work: SavedProject): Promise<TutorialResult> {
    const journey = readProgress(work.about);
    const latest = { ...journey, files: projectIn(work.files) };
    let best: Help & { files: Files } = latest;
    let step = await this.passedBy(latest.files, startOf(latest));
    if (journey.passed) {
      const { files } = journey.passed;
      const earlier = await this.passedBy(
        files,
        Math.max(step + 1, startOf(journey.passed)),
      );
      if (earlier > 0) [step, best] = [earlier, journey.passed];
    }

    const against = async (files: Files, number: number): Promise<Remark[]> =>
      this.steps[number - 1]
        ? remarksOf(await this.judge(files, this.steps[number - 1]))
        : [];
    const remarks = await against(best.files, step);
    const next = Math.max(step + 1, startOf(journey));
    const [trouble] = await against(latest.files, next);
    if (trouble) {
      const title = `Their latest code, at step ${next}. ${trouble.title}`;
      remarks.push({ ...trouble, title });
    }
    return { step, summary: summaryOf(step, best), files: best.files, remarks };
  }

  /** The steps before `first` do not count, as that code was given. */
  private async passedBy(files: Files, first: number): Promise<number> {
    for (const step of this.steps.slice(first - 1).reverse()) {
      if (await this.ask('lacks', files, step)) continue;
      const { isDone, typeErrors, tests } = await this.judge(files, step);
      if (isDone) return step.number;
      // These would be the same at any step.
      if (typeErrors.length > 0 || tests?.failed) break;
    }
    return 0;
  }
}

function startOf({ givenSteps }: Help): number {
  return Math.max(0, ...givenSteps) + 1;
}

function summaryOf(step: number, help: Help): string {
  const startedFrom = startOf(help);
  const madeForThem =
    help.unplacedListings + Object.values(help.madeListings).flat().length;
  return [
    step > 0 ? `Passes step ${step} of the tutorial.` : 'Passes no step yet.',
    startedFrom > 1 && `Started from the code given for step ${startedFrom}.`,
    madeForThem > 0 && `Had ${count(madeForThem, 'listing')} made by the page.`,
  ]
    .filter(Boolean)
    .join(' ');
}
