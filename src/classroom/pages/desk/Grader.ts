import { Emitter } from '../../../ui/Emitter';
import type { Course, Exercise } from '../../checker/Course';
import type { CheckerClient } from '../../checker/worker/CheckerClient';
import { soundExercises } from '../../coursework/authoring/leftOut';
import { exercisesSet } from '../../coursework/exercisesSet';
import { InputError } from '../../coursework/InputError';
import { isWordOf } from '../../coursework/papers/Paper';
import { markClass } from '../../grading/mark';
import type { Roster } from '../../grading/roster/Roster';
import type { Row } from '../../grading/Row';
import { classOf } from '../../grading/students';
import type { SchoolClass } from '../../grading/students';
import {
  homeworkExercise,
  markHomework,
} from '../../grading/tutorial/markHomework';
import type { TutorialJudge } from '../../tutorial/TutorialJudge';
import type { DeskStore } from './DeskStore';
import { downloadsOf, ownersIn, workOf } from './model/classes';
import { classOptionsFor, rosterFileFor } from './model/rosters';
import { whatIsNeeded } from './model/whatWasSet';
import { CheckerCaches } from './storage/CheckerCaches';

/** An assignment as the checker marks it, without the teacher's marking. */
export interface CheckedClass {
  roster?: Roster;
  schoolClass: SchoolClass;
  exercises: Exercise[];
  rows: Row[];
}

export interface GradingProgress {
  /** While it is graded again, this is still the last whole result. */
  checked?: CheckedClass;
  isComplete: boolean;
  done: number;
  students: number;
  failure?: unknown;
}

export interface Workers {
  /** It changes whenever a verdict might. */
  version: string;
  checkers: CheckerClient[];
  judge(): Promise<TutorialJudge>;
}

/** Checks the assignments that are on screen, one at a time, in the workers. */
export class Grader {
  isPaused = false;
  readonly changed = new Emitter();
  private wanted: string[] = [];
  private running?: { id: string; inputs: string; stop: AbortController };
  /** `inputs` are those that it was last graded from, to the end. */
  private readonly progress = new Map<
    string,
    Omit<GradingProgress, 'isComplete'> & { inputs?: string }
  >();
  private readonly caches: CheckerCaches;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly store: DeskStore,
    private readonly course: Course,
    private readonly workers: Workers,
  ) {
    this.caches = new CheckerCaches(
      store.database,
      workers.version,
      workers.checkers[0],
    );
    store.changed.on(() => this.next());
    store.written.on(() => this.caches.store(this.running?.id));
  }

  /** The first goes first. They are kept up to date until the next call. */
  grade(assignmentIds: string[]): void {
    this.wanted = assignmentIds;
    this.next();
  }

  progressOf(id: string): GradingProgress {
    const progress = this.progress.get(id) ?? { done: 0, students: 0 };
    const isCurrent = this.isCurrent(id);
    const failure = isCurrent ? progress.failure : undefined;
    return { ...progress, failure, isComplete: isCurrent && !failure };
  }

  pause(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.next();
    this.changed.emit();
  }

  retry(id: string): void {
    this.progress.delete(id);
    this.pause(false);
  }

  private isCurrent(id: string): boolean {
    return this.progress.get(id)?.inputs === this.inputsOf(id);
  }

  /** All that the rows are made from. */
  private inputsOf(id: string): string {
    const { data } = this.store;
    const own = data.assignments[id];
    return JSON.stringify([
      [id, own.assignment?.id, own.word, own.versions],
      workOf(data, id).map((work) => work.id),
      rosterFileFor(data, own)?.id,
      ownersIn(data, id),
    ]);
  }

  private next(): void {
    const { assignments } = this.store.data;
    const isDue = (id: string): boolean =>
      id in assignments &&
      !whatIsNeeded(assignments[id], this.course) &&
      !this.isCurrent(id);
    const id = this.isPaused ? undefined : this.wanted.find(isDue);
    const inputs = id && this.inputsOf(id);
    if (inputs === this.running?.inputs) return;
    this.running?.stop.abort();
    this.running = undefined;
    if (id && inputs) this.run(id, inputs);
  }

  private async run(id: string, inputs: string): Promise<void> {
    const stop = new AbortController();
    this.running = { id, inputs, stop };
    const outcome = await this.check(id, stop.signal).then(
      (checked) => ({ checked }),
      (failure: unknown) => ({ failure }),
    );
    if (!stop.signal.aborted) {
      this.progress.set(id, { ...outcome, inputs, done: 0, students: 0 });
      this.next();
      this.changed.emit();
    }
    await this.caches.store(this.running?.id);
  }

  private async check(id: string, signal: AbortSignal): Promise<CheckedClass> {
    const { data } = this.store;
    const own = data.assignments[id];
    const { assignment, word = '' } = own;
    if (!assignment) throw new InputError('It does not say what was set.');
    if (
      assignment.kind === 'test' &&
      !(await isWordOf(word, assignment.test))
    ) {
      throw new InputError('The test’s word is not the one that was given.');
    }
    const cache = await this.caches.of(own);
    const course = {
      ...this.course,
      exercises: [...this.course.exercises, ...cache.own],
    };
    const given = classOptionsFor(data, own);
    const schoolClass = classOf(downloadsOf(data, id), course, given);
    const { students } = schoolClass;
    const isHomework = assignment.kind === 'tutorial';
    const set = isHomework
      ? [homeworkExercise(assignment)]
      : exercisesSet(assignment, course);
    const { exercises, remarks } = soundExercises(set, cache.leftOut);
    schoolClass.remarks.push(...remarks);
    const empty = { roster: given.roster, schoolClass, exercises, rows: [] };
    const onRow = this.reporter(id, empty, signal);
    const options = { ...cache, signal, onRow };
    const { checkers, judge } = this.workers;
    const rows = isHomework
      ? await markHomework(students, assignment, await judge(), options)
      : await markClass(students, exercises, checkers, options);
    return { ...empty, rows };
  }

  /** Reports the rows as they come. Drawing them takes the workers' time. */
  private reporter(
    id: string,
    empty: CheckedClass,
    signal: AbortSignal,
  ): (row: Row, at: number) => void {
    const old = this.progress.get(id)?.checked;
    const isWhole =
      old &&
      old.rows.length > 0 &&
      old.rows.length === old.schoolClass.students.length;
    const students = empty.schoolClass.students.length;
    const arrived: Row[] = [];
    const report = (): void => {
      this.timer = undefined;
      if (signal.aborted || this.isCurrent(id)) return;
      const rows = arrived.filter(Boolean);
      const checked = isWhole ? old : { ...empty, rows };
      this.progress.set(id, { checked, done: rows.length, students });
      this.changed.emit();
    };
    report();
    return (row, at) => {
      arrived[at] = row;
      this.timer ??= setTimeout(report, Math.min(30 * at, 2000));
    };
  }
}
