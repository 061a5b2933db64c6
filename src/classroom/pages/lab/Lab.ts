import { sameFiles } from '../../checker/answerFiles';
import type { CheckerClient } from '../../checker/worker/CheckerClient';
import type { Exercise, Files } from '../../checker/Course';
import type { Verdict } from '../../checker/Verdict';
import type { SavedAnswer } from '../../coursework/handIn';
import type { Paper } from '../../coursework/papers/Paper';
import type { StudentWork } from '../shared/storage/StudentWork';

/** How long typing must stop before the answer is checked. */
export const pauseMilliseconds = 350;

type LabEvent =
  | 'list' // Exercises were added.
  | 'open' // Another exercise is shown.
  | 'edit' // Its files changed, in any way, which may also be one of these:
  | 'fill' // by a list or a text box,
  | 'replace' // by a button, which Ctrl+Z can take back,
  | 'follow' // or in another tab.
  | 'verdict'; // Any exercise's verdict came.

/** Makes the lab a test. */
interface Sitting {
  paper: Paper;
  /** As much of a verdict as a student may see. */
  withheld(verdict: Verdict): Verdict;
}

/** The state of the page, with no DOM: the work and what is known of it. */
export class Lab {
  /** The open one. Practice is not among `exercises`. */
  exercise: Exercise;
  /** Set while the checker itself is at fault. */
  fault?: string;

  private readonly judged = new Map<string, [Files, Verdict]>();
  private readonly listeners: [LabEvent[], () => void][] = [];
  private pause?: ReturnType<typeof setTimeout>;
  private isChecking = false;

  constructor(
    readonly checker: CheckerClient,
    readonly notebook: StudentWork,
    public exercises = checker.course.exercises,
    readonly sitting?: Sitting,
  ) {
    const changedAt = ({ id }: Exercise): number =>
      notebook.work.get(id)?.changedAt ?? 0;
    this.exercise = exercises.reduce((latest, each) =>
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

  add(exercises: Exercise[]): void {
    this.exercises = [...this.exercises, ...exercises];
    this.tell('list');
    this.checkNow();
  }

  open(exercise: Exercise): void {
    this.exercise = exercise;
    this.tell('open');
    this.checkNow();
  }

  type(path: string, text: string): void {
    this.change({ [path]: text }, 'edit');
  }

  /** Changes some of the open exercise's files, at the student's wish. */
  change(files: Files, how: 'edit' | 'fill' | 'replace'): void {
    this.notebook.edit(this.exercise.id, { ...this.files(), ...files });
    this.tell(how, 'edit');
    this.checkAfterPause();
  }

  /** Puts other work in an exercise's place, and keeps what was there. */
  replace(
    id: string,
    work: Partial<SavedAnswer> & { files: Files },
    why: string,
  ): void {
    const exercise = [this.exercise, ...this.exercises].find(
      (each) => each.id === id,
    );
    if (!exercise || this.isStarted(exercise)) {
      this.notebook.keepPresent(id, why);
    }
    this.notebook.edit(id, work.files, work.changedAt);
    if (exercise === this.exercise) this.tell('replace', 'edit');
    this.checkNow();
  }

  /** False if there was no room to set the present student's work aside. */
  changeStudent(name: string, key?: string): boolean {
    if (!this.notebook.changeStudent(name, key)) return false;
    this.judged.clear();
    this.open(this.exercise);
    return true;
  }

  followOtherTabs(): void {
    const ids = this.notebook.catchUp();
    if (ids.length === 0) return;
    if (ids.includes(this.exercise.id)) this.tell('follow', 'edit');
    this.checkAfterPause();
  }

  /** Checks the open exercise, and then any other whose verdict is due. */
  async checkNow(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = this.fault = undefined;
    if (this.isChecking) return;
    this.isChecking = true;
    for (let due = this.due(); due; due = this.due()) {
      try {
        await this.check(due);
      } catch (error) {
        this.fault = error instanceof Error ? error.message : String(error);
      }
      this.tell('verdict');
    }
    this.isChecking = false;
  }

  private async check(exercise: Exercise): Promise<void> {
    const [files, student] = [this.files(exercise), this.notebook.clearedAt];
    const whole = await this.checker.check(exercise, files);
    const verdict = this.sitting?.withheld(whole) ?? whole;
    // To draw a verdict on older text would only hold up the typing.
    if (sameFiles(files, this.files(exercise))) {
      this.judged.set(exercise.id, [files, verdict]);
    }
    if (verdict.status === 'passed' && student === this.notebook.clearedAt) {
      this.notebook.keepPassed(exercise.id, files);
    }
  }

  private checkAfterPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.checkNow(), pauseMilliseconds);
  }

  private due(): Exercise | undefined {
    if (this.pause !== undefined || this.fault !== undefined) return;
    const others = this.exercises.filter(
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
