import type { StepVerdict } from '../../tutorial/StepVerdict';
import type { TutorialJudge } from '../../tutorial/TutorialJudge';
import type { Fix, TypeProblem } from '../../checker/Verdict';
import { messageOf } from '../shared/controls';
import { openJudge } from '../shared/tutorial/openJudge';
import type { Project } from './Project';

/** How long typing must stop before the types are checked. */
const pauseMilliseconds = 10;
/** And how much longer, before the slow questions are asked. */
const longPauseMilliseconds = 600;

/** What is known about the files as they are now. It fills in from the top. */
interface Known {
  typeErrors?: TypeProblem[];
  fix?: Fix;
  judgement?: StepVerdict;
  /** The checker itself went wrong. */
  fault?: string;
}

/** Checks the project after each change. */
export class Checkup {
  known: Known = {};
  /** Two workers, so that the editor never waits for a game to be played. */
  private readonly workers: Promise<TutorialJudge>[] = [];
  private readonly listeners: (() => void)[] = [];
  private timer?: number;

  constructor(private readonly project: Project) {
    project.on(['open', 'type', 'replace'], () => this.begin());
  }

  /** For types, help in the editor, and building the game. */
  quick(): Promise<TutorialJudge> {
    return (this.workers[0] ??= openJudge());
  }

  on(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Until this is first called, the compiler is not even loaded. */
  now(): void {
    if (this.known.fault) this.workers.length = 0;
    this.quick().catch(() => {});
    this.begin(0);
  }

  private begin(pause = pauseMilliseconds): void {
    clearTimeout(this.timer);
    const known = (this.known = {});
    this.learn(known, {});
    if (this.workers.length === 0 || !this.project.step) return;
    this.timer = window.setTimeout(() => {
      this.check(known, pause && longPauseMilliseconds).catch((error) =>
        this.learn(known, { fault: messageOf(error) }),
      );
    }, pause);
  }

  private async check(known: Known, pause: number): Promise<void> {
    const { files, target } = this.project;
    const isStale = (): boolean => known !== this.known;
    const quick = await this.quick();
    await quick.warmUp();
    if (isStale()) return;
    const typeErrors = await quick.ask('typeErrors', files);
    this.learn(known, { typeErrors });

    await new Promise((go) => setTimeout(go, pause));
    const slow = await (this.workers[1] ??= openJudge());
    // This waits its turn, so that old questions cannot pile up.
    await slow.warmUp();
    if (isStale()) return;
    const judgement = await slow.judge(files, target, typeErrors);
    if (isStale()) return;
    const fix = typeErrors[0] && (await slow.ask('fix', files));
    if (judgement.outcome === 'done' && !isStale())
      this.project.tick(target.number);
    this.learn(known, { judgement, fix });
  }

  private learn(known: Known, news: Known): void {
    if (known !== this.known) return;
    Object.assign(known, news);
    for (const listener of this.listeners) listener();
  }
}
