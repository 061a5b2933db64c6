import { CheckerClient } from '../../checker/worker/CheckerClient';
import type { Course, Exercise } from '../../checker/Course';
import { fingerprint } from '../../coursework/fingerprint';
import { markClass } from '../../grading/mark';
import { readRoster } from '../../grading/roster/readRoster';
import type { Roster } from '../../grading/roster/Roster';
import type { Row } from '../../grading/Row';
import { classOf, workedOn } from '../../grading/students';
import type { ClassNotes, SchoolClass } from '../../grading/students';
import { applyMarking, strayMarks } from '../../grading/marking/applyMarking';
import type { MarkedRow } from '../../grading/marking/applyMarking';
import type { Marking } from '../../grading/marking/Marking';
import { testCourse } from '../../coursework/papers/exercises';
import { notify } from '../../../ui/notices';
import { messageOf } from '../shared/controls';
import { startWorker } from '../shared/startWorker';
import { ClassFolder } from './ClassFolder';
import { save } from './storage';
import { inCourseOrder } from '../../coursework/exerciseId';
import { sortByAssignment } from '../../grading/batches';

/** The open class, from its downloads to its marks. The views follow it. */
export class Desk {
  folder = new ClassFolder();
  roster?: Roster;
  schoolClass: SchoolClass = {
    students: [],
    questions: [],
    unplaced: [],
    remarks: [],
    unknownExercises: [],
  };
  /** The exercises that are graded. */
  exercises: Exercise[] = [];
  /** The students who have been checked so far, without the teacher's marks. */
  rows: Row[] = [];
  /** Goes up whenever another tab has changed the class. */
  outsideChanges = 0;
  /** Each starts its worker only when it is first asked something. */
  readonly checkers: CheckerClient[];
  private readonly listeners: (() => void)[] = [];
  /** Reading and grading take time, and can be stopped. */
  private readonly jobs = new Set<AbortController>();
  private grading = new AbortController();
  /** By student, with gaps. It becomes `rows` only when the views are told. */
  private checked: Row[] = [];
  private timer?: number;
  /** All that the rows were made from. */
  private graded = '';

  constructor(
    readonly published: Course,
    /** The teacher's own exercises. */
    public added: Exercise[],
  ) {
    // A worker takes some 300 MB, and a school's laptop has little to spare.
    const gigabytes = Reflect.get(navigator, 'deviceMemory') ?? 8;
    const cores = navigator.hardwareConcurrency || 2;
    const workers = Math.min(cores, Math.ceil(gigabytes / 2), 4);
    this.checkers = Array.from(
      { length: workers },
      () => new CheckerClient(published, startWorker),
    );
  }

  get course(): Course {
    const exercises = [...this.published.exercises, ...this.added];
    exercises.sort(inCourseOrder);
    return { ...this.published, exercises };
  }

  /** The word of the test, if this class sat one. */
  get word(): string | undefined {
    return this.marking.value<string>(['test']);
  }

  /** What this class was set: the course, or a test's questions. */
  get assignment(): Course {
    return this.word ? testCourse(this.course) : this.course;
  }

  /** What is graded, unless the teacher chooses. */
  get usualExercises(): Exercise[] {
    const { assignment, schoolClass, word } = this;
    return word
      ? assignment.exercises
      : workedOn(schoolClass.students, assignment);
  }

  get marking(): Marking {
    return this.folder.marking;
  }

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  get isComplete(): boolean {
    return (
      !this.isBusy && this.rows.length === this.schoolClass.students.length
    );
  }

  marked(rows = this.rows): MarkedRow[] {
    return applyMarking(rows, this.exercises, this.marking);
  }

  classNotes(): ClassNotes {
    const { unplaced, remarks } = this.schoolClass;
    const strays = this.isComplete ? strayMarks(this.rows, this.marking) : [];
    return { unplaced, remarks: [...remarks, ...strays] };
  }

  on(listener: () => void): void {
    this.listeners.push(listener);
  }

  tell(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.rows = this.checked.filter(Boolean);
    for (const listener of this.listeners) listener();
  }

  async open(folder: ClassFolder): Promise<void> {
    await folder.refresh();
    this.folder = folder;
    for (const stop of this.jobs) stop.abort();
    await this.grade();
  }

  async followOtherTabs(): Promise<void> {
    const { folder } = this;
    const news = await folder.refresh();
    if (folder !== this.folder) return;
    if (news === 'forgotten') await this.open(new ClassFolder());
    if (news !== 'changed') return;
    this.outsideChanges += 1;
    await this.update();
  }

  async setAdded(added: Exercise[]): Promise<void> {
    this.added = added;
    await Promise.all([save('added', () => added), this.grade()]);
  }

  async setWord(word: string | undefined): Promise<void> {
    this.marking.decide(['test'], word ?? null);
    this.marking.decide(['exercises'], null);
    await this.decided();
  }

  /** Call it after each change to the marking. */
  async decided(): Promise<void> {
    await Promise.all([this.folder.saveMarking(), this.update()]);
  }

  /** Grades again, but only if the rows might come out differently. */
  async update(): Promise<void> {
    if (this.graded === this.inputs()) this.tell();
    else await this.grade();
  }

  /** An answer that has been checked before is not checked again. */
  async grade(): Promise<void> {
    const { folder } = this;
    this.graded = this.inputs();
    this.grading.abort();
    this.grading = new AbortController();
    await this.run(this.grading, async (signal) => {
      this.seat();
      const checker =
        window.fallingClassesBuild + fingerprint(JSON.stringify(this.added));
      const verdicts = await folder.verdicts(checker);
      const known = verdicts.size;
      const onRow = (row: Row, at: number): void => {
        if (signal.aborted) return;
        this.checked[at] = row;
        this.tellSoon();
      };
      try {
        const { schoolClass, exercises, checkers } = this;
        signal.throwIfAborted();
        await markClass(schoolClass.students, exercises, checkers, {
          verdicts,
          signal,
          onRow,
        });
      } finally {
        // A class that has been forgotten must not come back.
        if (verdicts.size > known && folder === this.folder) {
          await folder.saveVerdicts();
        }
      }
    });
  }

  /** Undefined if the job was stopped or, after a notice, if it failed. */
  async run<Result>(
    stop: AbortController,
    job: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const { signal } = stop;
    signal.addEventListener('abort', () => this.jobs.delete(stop));
    this.jobs.add(stop);
    this.tellSoon();
    try {
      return await job(signal);
    } catch (error) {
      if (!signal.aborted) notify(messageOf(error));
    } finally {
      if (this.jobs.delete(stop) && !this.isBusy) this.tell();
    }
  }

  cancel(): void {
    for (const stop of this.jobs) stop.abort();
    this.tell();
  }

  /** Finds who is in the class and what is graded, and empties the rows. */
  private seat(): void {
    const { folder, marking, word, assignment } = this;
    const { roster: file } = folder.cover;
    [this.rows, this.checked] = [[], []];
    this.roster = file && readRoster(file.content, file.name);
    this.schoolClass = classOf(folder.downloads, assignment, {
      roster: this.roster,
      decisions: marking.owners(),
      assignment: word
        ? sortByAssignment(folder.downloads).find(({ kind }) => kind === 'test')
            ?.assignment
        : undefined,
    });
    const ids = marking.exerciseIds();
    this.exercises = ids
      ? assignment.exercises.filter(({ id }) => ids.includes(id))
      : this.usualExercises;
  }

  /** Drawing takes the workers' time, and a big class takes longer to draw. */
  private tellSoon(): void {
    const wait = 100 + 10 * Math.min(this.rows.length, 200);
    this.timer ??= window.setTimeout(() => this.tell(), wait);
  }

  private inputs(): string {
    const { marking } = this;
    const { id, additions, roster } = this.folder.cover;
    return JSON.stringify([
      id,
      additions,
      roster?.key,
      marking.owners(),
      marking.exerciseIds(),
      this.word,
    ]);
  }
}
