import { Emitter } from '../../../ui/Emitter';
import type { Fix, TypeProblem } from '../../checker/Verdict';
import type { StepVerdict } from '../../tutorial/StepVerdict';
import type { TutorialJudge } from '../../tutorial/TutorialJudge';
import { messageOf } from '../shared/components/attempt';
import { openJudge } from '../shared/tutorial/openJudge';
import type { Project } from './Project';

/** How long typing must stop before the types are checked. */
const typesPause = 10;
/** And how much longer, before the goals are. */
const goalsPause = 600;

/** What is known about some files. It fills in from the top. */
export interface StepFindings {
  typeErrors?: TypeProblem[];
  verdict?: StepVerdict;
  fix?: Fix;
  /** The checker itself went wrong. */
  fault?: string;
}

/** Two workers, so that the editor never waits for a game to be played. */
const workers: Promise<TutorialJudge>[] = [];

/** For types, help in the editor, and building the game. */
export function quickJudge(): Promise<TutorialJudge> {
  return (workers[0] ??= openJudge());
}

/** Checks the project against the step on screen, after each change. */
export class StepChecker {
  readonly changed = new Emitter();
  /** About the files as they are now. */
  current: StepFindings = {};
  /** The latest of each finding, which stays in view until the next comes. */
  shown: StepFindings = {};
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly project: Project) {
    project.filesChanged.on((how) => {
      if (how === 'open') this.shown = {};
      // Whoever only reads, on a phone, never loads the compiler.
      const isWanted =
        workers.length > 0 || how === 'type' || how === 'replace';
      this.restart(isWanted ? typesPause : undefined);
    });
  }

  checkNow(): void {
    if (this.shown.fault) workers.length = 0;
    this.restart(0);
  }

  private restart(pause?: number): void {
    clearTimeout(this.timer);
    const findings = (this.current = {});
    this.changed.emit();
    if (pause === undefined || !this.project.step) return;
    this.timer = setTimeout(() => {
      this.check(findings, pause && goalsPause).catch((error) =>
        this.learn(findings, { fault: messageOf(error).split('\n')[0] }),
      );
    }, pause);
  }

  private async check(findings: StepFindings, pause: number): Promise<void> {
    const { files, step } = this.project;
    const isStale = (): boolean => findings !== this.current;
    const quick = await quickJudge();
    await quick.warmUp();
    if (isStale() || !step) return;
    const typeErrors = await quick.ask('typeErrors', files);
    this.learn(findings, { typeErrors, fault: undefined });

    await new Promise((go) => setTimeout(go, pause));
    const slow = await (workers[1] ??= openJudge());
    // This waits its turn, so that old questions cannot queue up.
    await slow.warmUp();
    if (isStale()) return;
    const verdict = await slow.judge(files, step, typeErrors);
    if (isStale()) return;
    const fix = typeErrors[0] && (await slow.ask('fix', files));
    if (!isStale()) this.project.tick(verdict);
    this.learn(findings, { verdict, fix });
  }

  private learn(findings: StepFindings, news: StepFindings): void {
    if (findings !== this.current) return;
    Object.assign(findings, news);
    this.shown = { ...this.shown, ...news };
    this.changed.emit();
  }
}
