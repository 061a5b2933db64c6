import { Emitter } from '../../../ui/Emitter';
import { sameFiles } from '../../checker/answerFiles';
import type { Exercise, Files } from '../../checker/Course';
import type { Verdict } from '../../checker/Verdict';
import type { CheckerClient } from '../../checker/worker/CheckerClient';
import type { Assignment } from '../../coursework/Assignment';
import { questionsOf } from '../../coursework/papers/exercises';
import { paperKey, readPaper } from '../../coursework/papers/Paper';
import type { Paper } from '../../coursework/papers/Paper';
import { itemOf } from '../shared/storage/areas';
import type { StudentWork } from '../shared/storage/StudentWork';
import { SavedAnswers } from './SavedAnswers';
import { Verdicts } from './Verdicts';

/** How the open exercise's files came to be others. */
export type FilesChange =
  | 'open' // Another exercise is shown.
  | 'type'
  | 'fill' // By a list or a text box.
  | 'replace' // By a button, which Ctrl+Z can take back.
  | 'follow'; // In another tab.

const projectKeepingGap = 15 * 60 * 1000;

/** One student's lab, with no DOM: the work, and what is known of it. */
export class Lab {
  readonly filesChanged = new Emitter<FilesChange>();
  /** Anything else that the page shows. Most keys change none of it. */
  readonly changed = new Emitter();
  readonly answers: SavedAnswers;
  readonly verdicts: Verdicts;

  /** Set in a test. */
  paper?: Paper;
  exercises: Exercise[];
  /** The open one. Practice is not among `exercises`. */
  exercise: Exercise;
  /** What just happened. It is said until the next change. */
  news = '';

  private shownFiles: Files;
  private isWriting = false;
  private isClosed = false;

  constructor(
    readonly checker: CheckerClient,
    readonly work: StudentWork,
    readonly assignment?: Assignment,
  ) {
    this.answers = new SavedAnswers(work);
    this.paper = this.paperNow();
    this.exercises = this.paper
      ? questionsOf(this.paper)
      : checker.course.exercises;
    this.exercise = this.lastChanged();
    this.shownFiles = this.files;
    this.verdicts = new Verdicts({
      wanted: () => this.toCheck(),
      files: (exercise) => this.answers.files(exercise),
      check: (exercise, files) => this.check(exercise, files),
    });
    this.verdicts.changed.on(() => this.changed.emit());
    work.store.changed.on((source) => this.followStore(source));
  }

  /** Those of the open exercise. */
  get files(): Files {
    return this.answers.files(this.exercise);
  }

  open(exercise: Exercise): void {
    this.exercise = exercise;
    this.showFiles('open');
    this.setNews('');
    this.verdicts.checkNow();
  }

  /** Another student has sat down. */
  close(): void {
    this.isClosed = true;
  }

  setNews(news: string): void {
    this.news = news;
    this.changed.emit();
  }

  /** Changes some of the open exercise's files, at the student's wish. */
  edit(files: Files, how: 'type' | 'fill' | 'replace'): void {
    this.setFiles({ ...this.files, ...files }, how);
  }

  /** The same for all of them, so that a project can rename one. */
  setFiles(files: Files, how: 'type' | 'fill' | 'replace'): void {
    const wasCurrent = this.verdicts.isCurrent(this.exercise);
    this.isWriting = true;
    if (this.paper && !this.work.note('paper')) this.keepPaper(this.paper);
    this.answers.edit(this.exercise, files);
    this.isWriting = false;
    this.showFiles(how);
    const isCurrent = this.verdicts.isCurrent(this.exercise);
    if (this.news || wasCurrent !== isCurrent) this.setNews('');
    this.verdicts.checkAfterPause();
  }

  /** Puts other files in the open exercise's place, and keeps what was there. */
  replace(files: Files, reason: string): void {
    const changedAt = this.work.store.now();
    this.answers.replace(this.exercise, { files, changedAt }, reason);
    this.verdicts.checkNow();
  }

  /** From now on, correcting the name does not change the paper. */
  keepPaper(paper: Paper): void {
    this.work.setNote('assignment', this.assignment);
    this.work.setNote('paper', paper);
  }

  private paperNow(): Paper | undefined {
    if (this.assignment?.kind !== 'test') return;
    const kept = readPaper(this.work.note('paper'));
    return kept ?? { ...this.assignment.test, name: this.work.name };
  }

  private lastChanged(): Exercise {
    const changedAt = (exercise: Exercise): number =>
      this.answers.of(exercise)?.changedAt ?? 0;
    return this.exercises.reduce((latest, each) =>
      changedAt(each) > changedAt(latest) ? each : latest,
    );
  }

  private showFiles(how: FilesChange): void {
    this.shownFiles = this.files;
    this.filesChanged.emit(how);
  }

  private followStore(source: 'here' | 'elsewhere'): void {
    if (this.isWriting || this.isClosed) return;
    this.followPaper();
    if (!sameFiles(this.files, this.shownFiles)) {
      this.showFiles(source === 'here' ? 'replace' : 'follow');
      const what = this.answers.isStarted(this.exercise) ? 'changed' : 'reset';
      const news = `Another tab ${what} this exercise. See Earlier versions.`;
      this.news = source === 'here' ? '' : news;
    }
    this.changed.emit();
    const isDue = this.toCheck().some((it) => !this.verdicts.isCurrent(it));
    if (isDue && !this.verdicts.fault) this.verdicts.checkAfterPause();
  }

  private followPaper(): void {
    const [old, paper] = [this.paper, this.paperNow()];
    this.paper = paper;
    if (!paper || paperKey(paper) === paperKey(old)) return;
    const index = this.exercises.indexOf(this.exercise);
    this.exercises = questionsOf(paper);
    this.open(this.exercises[index]);
  }

  private toCheck(): Exercise[] {
    if (this.isClosed) return [];
    const others = this.exercises.filter((it) => this.answers.isStarted(it));
    return [this.exercise, ...others];
  }

  private async check(exercise: Exercise, files: Files): Promise<Verdict> {
    const verdict = await this.checker.check(exercise, files);
    if (this.paper) return withheld(verdict);
    if (verdict.status === 'passed' && this.isWorthKeeping(exercise)) {
      this.isWriting = true;
      this.work.keepPassed(itemOf(exercise), files);
      this.isWriting = false;
    }
    return verdict;
  }

  /** A project has no errors after most edits, and would fill the store. */
  private isWorthKeeping(exercise: Exercise): boolean {
    if (this.isClosed) return false;
    if (!exercise.isProject) return true;
    const last = this.answers.versions(exercise).find(({ reason }) => reason);
    return this.work.store.now() - (last?.keptAt ?? 0) > projectKeepingGap;
  }
}

/**
 * A test's questions have no checks here, so there is no verdict to hide. But
 * what code prints or throws would give away the answer to a prediction.
 */
function withheld({ id, typeErrors, fix, why }: Verdict): Verdict {
  return { id, status: 'failed', typeErrors, fix, why, checks: [], output: '' };
}
