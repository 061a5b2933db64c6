import { sameFiles } from '../../checker/answerFiles';
import type { CheckerClient } from '../../checker/CheckerClient';
import type { Course, Exercise, Files } from '../../checker/curriculum';
import type { Verdict } from '../../checker/Verdict';
import type { SavedAnswer } from '../../course/handIn';
import type { Notebook } from '../shared/storage/Notebook';

/** How long typing must stop before the answer is checked. */
export const pauseMilliseconds = 350;

/**
 * `open`: another exercise is shown. `edit`: its files changed. `replace`:
 * they changed, but not by typing. `verdict`: any exercise's verdict came.
 */
type LabEvent = 'open' | 'edit' | 'replace' | 'verdict';

/** The state of the page, with no DOM: the work and what is known of it. */
export class Lab {
  readonly course: Course;
  exercise: Exercise;
  /** Set while the checker itself is at fault. */
  fault?: string;

  private readonly judged = new Map<string, [Files, Verdict]>();
  private readonly listeners: [LabEvent[], () => void][] = [];
  private pause?: ReturnType<typeof setTimeout>;
  private isChecking = false;

  constructor(
    readonly checker: CheckerClient,
    readonly notebook: Notebook,
  ) {
    this.course = checker.course;
    const changedAt = ({ id }: Exercise): number =>
      notebook.work.get(id)?.changedAt ?? 0;
    this.exercise = this.course.exercises.reduce((latest, each) =>
      changedAt(each) > changedAt(latest) ? each : latest,
    );
  }

  on(events: LabEvent[], listener: () => void): void {
    this.listeners.push([events, listener]);
  }

  /** The starter's files come first, in the starter's order. */
  files({ id, starter } = this.exercise): Files {
    return { ...starter, ...this.notebook.work.get(id)?.files };
  }

  isStarted(exercise = this.exercise): boolean {
    return !sameFiles(this.files(exercise), exercise.starter);
  }

  /** The latest verdict, which may be on older text: see `isJudged`. */
  verdict({ id } = this.exercise): Verdict | undefined {
    return this.judged.get(id)?.[1];
  }

  isJudged(exercise = this.exercise): boolean {
    const [files] = this.judged.get(exercise.id) ?? [];
    return files !== undefined && sameFiles(files, this.files(exercise));
  }

  open(exercise: Exercise): void {
    this.exercise = exercise;
    this.tell('open');
    this.checkNow();
  }

  type(path: string, text: string): void {
    this.notebook.edit(this.exercise.id, { ...this.files(), [path]: text });
    this.tell('edit');
    this.checkAfterPause();
  }

  /** Puts other work in an exercise's place, and keeps what was there. */
  replace(
    id: string,
    work: Partial<SavedAnswer> & { files: Files },
    why: string,
  ): void {
    const exercise = this.course.exercises.find((each) => each.id === id);
    if (!exercise || this.isStarted(exercise)) {
      this.notebook.keepPresent(id, why);
    }
    this.notebook.edit(id, work.files, work.changedAt);
    if (exercise === this.exercise) this.tell('replace', 'edit');
    this.checkNow();
  }

  followOtherTabs(): void {
    const ids = this.notebook.catchUp();
    if (ids.length === 0) return;
    if (ids.includes(this.exercise.id)) this.tell('replace', 'edit');
    this.checkAfterPause();
  }

  /** Checks the open exercise, and then any other whose verdict is due. */
  async checkNow(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = this.fault = undefined;
    if (this.isChecking) return;
    this.isChecking = true;
    for (let due = this.due(); due; due = this.due()) {
      const files = this.files(due);
      try {
        this.judged.set(due.id, [
          files,
          await this.checker.check(due.id, files),
        ]);
      } catch (error) {
        this.fault = error instanceof Error ? error.message : String(error);
      }
      this.tell('verdict');
    }
    this.isChecking = false;
  }

  private checkAfterPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.checkNow(), pauseMilliseconds);
  }

  private due(): Exercise | undefined {
    if (this.pause !== undefined || this.fault !== undefined) return;
    const others = this.course.exercises.filter(
      (each) => this.isStarted(each) || this.judged.has(each.id),
    );
    return [this.exercise, ...others].find((each) => !this.isJudged(each));
  }

  private tell(...events: LabEvent[]): void {
    for (const [wanted, listener] of this.listeners) {
      if (events.some((event) => wanted.includes(event))) listener();
    }
  }
}
