import { Emitter } from '../../../ui/Emitter';
import { sameFiles } from '../../checker/answerFiles';
import type { Exercise, Files } from '../../checker/Course';
import type { Verdict } from '../../checker/Verdict';
import { messageOf } from '../shared/components/attempt';

/** How long typing must stop before the answer is checked. */
export const pauseMilliseconds = 350;

interface VerdictSource {
  /** The exercises that should have a verdict, the most urgent first. */
  wanted(): Exercise[];
  files(exercise: Exercise): Files;
  check(exercise: Exercise, files: Files): Promise<Verdict>;
}

/** Keeps a verdict on each answer, checking one at a time. */
export class Verdicts {
  readonly changed = new Emitter();
  /** Set while the checker itself is at fault. */
  fault?: string;

  private readonly judged = new Map<Exercise, [Files, Verdict]>();
  private pause?: ReturnType<typeof setTimeout>;
  private isChecking = false;

  constructor(private readonly source: VerdictSource) {}

  /** It may be on older text: see `isCurrent`. */
  latest(exercise: Exercise): Verdict | undefined {
    return this.judged.get(exercise)?.[1];
  }

  isCurrent(exercise: Exercise): boolean {
    const [files] = this.judged.get(exercise) ?? [];
    return files !== undefined && sameFiles(files, this.source.files(exercise));
  }

  current(exercise: Exercise): Verdict | undefined {
    return this.isCurrent(exercise) ? this.latest(exercise) : undefined;
  }

  checkAfterPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.checkNow(), pauseMilliseconds);
  }

  async checkNow(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = this.fault = undefined;
    if (this.isChecking) return;
    this.isChecking = true;
    for (let due = this.due(); due; due = this.due()) await this.check(due);
    this.isChecking = false;
  }

  private async check(exercise: Exercise): Promise<void> {
    const files = this.source.files(exercise);
    try {
      const verdict = await this.source.check(exercise, files);
      // To draw a verdict on older text would only hold up the typing.
      if (!sameFiles(files, this.source.files(exercise))) return;
      this.judged.set(exercise, [files, verdict]);
    } catch (error) {
      this.fault = messageOf(error).split('\n')[0];
    }
    this.changed.emit();
  }

  private due(): Exercise | undefined {
    if (this.pause !== undefined || this.fault !== undefined) return;
    return this.source.wanted().find((each) => !this.isCurrent(each));
  }
}
