import { Emitter } from '../../../ui/Emitter';
import { sameFiles } from '../../checker/answerFiles';
import type { Files } from '../../checker/Course';
import type { Step } from '../../tutorial/judge/project';
import { withProjectFile } from '../../tutorial/listings';
import type { StepListing } from '../../tutorial/StepListing';
import type { StepVerdict } from '../../tutorial/StepVerdict';
import {
  helpIn,
  newProgress,
  readProgress,
  startingFrom,
  withListingsMade,
  withStepDone,
} from '../../tutorial/TutorialProgress';
import type { TutorialProgress } from '../../tutorial/TutorialProgress';
import { messageOf } from '../shared/components/attempt';
import { projectItem } from '../shared/storage/areas';
import type { StudentWork, Version } from '../shared/storage/StudentWork';

/** How the project's files, or the step that they are for, changed. */
export type ProjectChange =
  | 'open' // Another step is being read.
  | 'type'
  | 'replace' // By a button, which Ctrl+Z can take back.
  | 'follow'; // In another tab.

/** One reader's own files, and how far they have come. It has no DOM. */
export class Project {
  readonly filesChanged = new Emitter<ProjectChange>();
  /** Anything else that the page shows. Most keys change none of it. */
  readonly changed = new Emitter();

  /** The step that is being read. On the opening page there is none. */
  step?: Step;
  listings: StepListing[] = [];
  /** What just happened. It is said until the next change. */
  news = '';
  /** Why the stored ticks cannot be read. They are then left as they are. */
  progressProblem?: string;

  private shownFiles: Files = {};
  private parsed?: { note: unknown; progress?: TutorialProgress };
  private readonly emptyFiles: Files;
  private readonly stopFollowing: () => void;

  constructor(
    readonly steps: Step[],
    readonly work: StudentWork,
  ) {
    // Step 1 starts from nothing, but an editor needs somewhere to type.
    const paths = Object.keys(steps[0].files);
    this.emptyFiles = Object.fromEntries(paths.map((path) => [path, '']));
    this.stopFollowing = work.store.changed.on((source) => {
      if (source === 'elsewhere') this.followOtherTabs();
    });
  }

  get isBegun(): boolean {
    return this.work.present(projectItem) !== undefined;
  }

  /** Until the first change, these are what the open step starts from. */
  get files(): Files {
    return this.work.present(projectItem)?.files ?? this.givenFiles;
  }

  get progress(): TutorialProgress {
    return this.storedProgress() ?? startingFrom(newProgress, this.stepNumber);
  }

  open(step: Step | undefined, listings: StepListing[]): void {
    this.step = step;
    this.listings = listings;
    this.showFiles('open');
  }

  /** Another student has sat down. */
  close(): void {
    this.stopFollowing();
    this.open(undefined, []);
  }

  setNews(news: string): void {
    this.news = news;
    this.changed.emit();
  }

  type(path: string, text: string): void {
    const wasBegun = this.isBegun;
    this.write(withProjectFile(this.files, path, text));
    this.shownFiles = this.files;
    this.filesChanged.emit('type');
    if (this.news || !wasBegun) this.setNews('');
  }

  /** `made` are the listings that this change makes for the reader. */
  change(files: Files, made: StepListing[] = []): void {
    if (made.length > 0) this.setProgress(this.progressWith(made));
    this.write(files);
    this.showFiles('replace');
  }

  /** What the progress would be, if the button made these listings. */
  progressWith(made: StepListing[]): TutorialProgress {
    return withListingsMade(
      this.progress,
      this.stepNumber,
      this.listings,
      made,
    );
  }

  /** Keeps the present files as an earlier version, if there are any. */
  keep(reason: string): void {
    const present = this.work.present(projectItem);
    if (!present) return;
    this.work.keep(
      projectItem,
      { ...present, about: this.versionProgress },
      reason,
    );
  }

  versions(): Version[] {
    return this.work.versions(projectItem);
  }

  /** Goes on with quite other files. The ticks stay. */
  replace(files: Files, reason: string, from = this.progressOf(files)): void {
    this.keep(reason);
    const { done, passed } = this.progress;
    const isFurther = (from.passed?.step ?? 0) >= (passed?.step ?? 0);
    this.setProgress({
      ...from,
      done: [...new Set([...done, ...from.done])],
      passed: isFurther ? from.passed : passed,
    });
    const changedAt = this.work.store.now();
    this.work.replace(projectItem, {
      files,
      changedAt,
      about: this.versionProgress,
    });
    this.showFiles('replace');
  }

  startFromStep(): void {
    const from = startingFrom(this.progress, this.stepNumber);
    const reason = `Before starting from step ${this.stepNumber}`;
    this.replace(this.givenFiles, reason, from);
  }

  /** Ticks each step that a verdict on the present files shows to be done. */
  tick({ step, outcome, earlierGoals, typeErrors }: StepVerdict): void {
    if (!this.isBegun) return;
    // A reader may have turned the page before an earlier step was checked.
    const firstUnmet = earlierGoals[0]?.step ?? step;
    const last = outcome === 'done' ? step : firstUnmet - 1;
    const old = this.progress;
    let progress = old;
    for (let number = 1; number <= last; number++) {
      const isNews = !old.done.includes(number) && typeErrors.length === 0;
      if (number !== step && !isNews) continue;
      progress = withStepDone(progress, number, this.files, this.steps.length);
    }
    if (JSON.stringify(progress) === JSON.stringify(old)) return;
    this.setProgress(progress);
    if (progress.done.length > old.done.length) this.keep(`Step ${last} done`);
    this.changed.emit();
  }

  private get stepNumber(): number {
    return this.step?.number ?? 1;
  }

  private get givenFiles(): Files {
    return this.steps[this.stepNumber - 2]?.files ?? this.emptyFiles;
  }

  /** Kept with each version, so that bringing it back brings this too. */
  private get versionProgress(): unknown {
    const { progress } = this;
    return {
      version: progress.version,
      step: progress.step,
      ...helpIn(progress),
    };
  }

  private progressOf(files: Files): TutorialProgress {
    if (sameFiles(files, this.files)) return this.progress;
    const known = this.versions().find(
      (version) => version.about && sameFiles(version.files, files),
    );
    const fresh = { ...newProgress, step: this.stepNumber };
    return known ? readProgress(known.about, this.steps.length) : fresh;
  }

  private write(files: Files): void {
    if (!this.storedProgress()) this.setProgress(this.progress);
    this.work.edit(projectItem, files, this.versionProgress);
  }

  private showFiles(how: ProjectChange): void {
    this.shownFiles = this.files;
    this.filesChanged.emit(how);
    this.setNews('');
  }

  private followOtherTabs(): void {
    if (sameFiles(this.files, this.shownFiles)) return this.changed.emit();
    this.showFiles('follow');
    this.setNews('Another tab changed your project. See Earlier versions.');
  }

  private storedProgress(): TutorialProgress | undefined {
    const note = this.work.note('progress');
    if (note === undefined) return;
    if (this.parsed?.note === note) return this.parsed.progress;
    this.parsed = { note };
    this.progressProblem = undefined;
    try {
      this.parsed.progress = readProgress(note, this.steps.length);
    } catch (error) {
      this.progressProblem = messageOf(error);
    }
    return this.parsed.progress;
  }

  private setProgress(progress: TutorialProgress): void {
    if (!this.progressProblem) this.work.setNote('progress', progress);
  }
}
