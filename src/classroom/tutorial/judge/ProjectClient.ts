import type { Files } from '../../checker/Course';
import type { TypeProblem } from '../../checker/Verdict';
import {
  CheckerFault,
  OverLimit,
  WorkerClient,
} from '../../checker/worker/WorkerClient';
import type { Thread, ThreadEvents } from '../../checker/worker/WorkerClient';
import type { BuiltPage } from './gamePage';
import type { Judgement, ProjectKit, Step } from './project';
import type { ProjectChecker } from './ProjectChecker';

/** Only a backstop: the sandbox counts steps, so speed changes no outcome. */
const seconds = 60;

/** Asks a ProjectChecker, which is in a worker. */
export class ProjectClient extends WorkerClient<ProjectChecker> {
  constructor(kit: ProjectKit, startThread: (events: ThreadEvents) => Thread) {
    super({ start: 'tutorial', with: kit }, startThread, seconds);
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
  ): Promise<Judgement> {
    try {
      return await this.ask('judge', files, step, errors);
    } catch (error) {
      if (!(error instanceof OverLimit)) throw error;
      const lines = [
        `Judging it took too much ${error.kind}, and was stopped.`,
      ];
      return {
        step: step.number,
        outcome: 'unsure',
        isDone: false,
        challenges: [],
        typeErrors: [],
        remarks: [{ title: 'What cannot be judged here', lines }],
        differences: [],
      };
    }
  }
}
