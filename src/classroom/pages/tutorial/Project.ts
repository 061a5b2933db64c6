import type { Files } from '../../checker/Course';
import type { Step } from '../../tutorial/judge/project';
import { fingerprint } from '../../coursework/fingerprint';
import {
  helpIn,
  newProgress,
  readProgress,
  startingFrom,
  withListingsMade,
  withStepDone,
} from '../../tutorial/TutorialProgress';
import type { TutorialProgress } from '../../tutorial/TutorialProgress';
import { listingsOf, withProjectFile } from '../../tutorial/listings';
import type { StepListing } from '../../tutorial/StepListing';
import { stepsOf } from '../../tutorial/steps';
import type { StepPlan } from '../../tutorial/steps';
import { notify } from '../../../ui/notices';
import { messageOf } from '../shared/controls';
import type { StudentWork } from '../shared/storage/StudentWork';

type ProjectEvent =
  | 'open' // Another step is being read, or another student's work is here.
  | 'type'
  | 'replace' // The files were changed by something other than the editor.
  | 'tick';

/** The notebook holds one piece of work, under this id. */
export const projectId = 'project';

/** The reader's own files, and how far they have come. The views follow it. */
export class Project {
  readonly steps: Step[];
  /** The step that is being read. On the opening page there is none. */
  step?: Step;
  listings: StepListing[] = [];
  private readonly listeners: [ProjectEvent[], () => void][] = [];

  constructor(
    private readonly plans: StepPlan[],
    readonly notebook: StudentWork,
  ) {
    this.steps = stepsOf(plans);
  }

  get isBegun(): boolean {
    return this.notebook.work.has(projectId);
  }

  /** Until the first change, these are what the open step starts from. */
  get files(): Files {
    return this.notebook.work.get(projectId)?.files ?? this.givenFiles;
  }

  get journey(): TutorialProgress {
    const step = this.step?.number ?? 1;
    const fresh = startingFrom(newProgress, step);
    return (this.isBegun && this.read('journey')) || fresh;
  }

  /** Looking back at an old step does not make the project wrong. */
  get target(): Step {
    const { step } = this.journey;
    const open = this.step?.number ?? step;
    return this.steps[(open < step - 1 ? step : open) - 1];
  }

  on(events: ProjectEvent[], listener: () => void): void {
    this.listeners.push([events, listener]);
  }

  open(number: number): void {
    this.step = this.steps[number - 1];
    const start = this.steps[number - 2]?.files ?? {};
    this.listings = this.step ? listingsOf(this.plans[number - 1], start) : [];
    this.tell('open');
  }

  type(path: string, text: string): void {
    if (!this.isBegun) this.setJourney({});
    this.notebook.edit(projectId, withProjectFile(this.files, path, text));
    this.tell('type');
  }

  /** `made` are the listings that this change makes. */
  change(files: Files, made: StepListing[] = []): void {
    this.setJourney(
      withListingsMade(
        this.journey,
        this.step?.number ?? 1,
        this.listings,
        made,
      ),
    );
    this.notebook.edit(projectId, files);
    this.tell('replace');
  }

  /** Keeps the present files as an earlier version, if there are any. */
  keep(reason: string): void {
    this.remember();
    this.notebook.keepPresent(projectId, reason);
  }

  /** Should these very files come back, it will be known where they stood. */
  remember(): void {
    const { version, step } = this.journey;
    const standing = { version, step, ...helpIn(this.journey) };
    this.notebook.setNote(noteFor(this.files), JSON.stringify(standing));
  }

  /** Goes on with quite other files. The ticks stay. */
  replace(
    files: Files,
    reason: string,
    from = this.read(noteFor(files)),
  ): void {
    this.keep(reason);
    const { done, passed } = this.journey;
    const isFurther = (from?.passed?.step ?? 0) >= (passed?.step ?? 0);
    this.setJourney({
      ...(from ?? { ...newProgress, step: this.step?.number ?? 1 }),
      done: [...new Set([...done, ...(from?.done ?? [])])],
      passed: isFurther ? from?.passed : passed,
    });
    this.notebook.edit(projectId, files);
    this.tell('replace');
  }

  startFromStep(): void {
    const step = this.step?.number ?? 1;
    const from = startingFrom(this.journey, step);
    this.replace(this.givenFiles, `Before starting from step ${step}`, from);
  }

  /** The present files have been seen to do all that this step adds. */
  tick(number: number): void {
    const { done, givenSteps } = this.journey;
    if (!this.isBegun || givenSteps.includes(number)) return;
    this.setJourney(
      withStepDone(this.journey, number, this.files, this.steps.length),
    );
    if (!done.includes(number)) this.keep(`Step ${number} done`);
    this.tell('tick');
  }

  /** As Notebook's. */
  changeStudent(name: string, key?: string): boolean {
    this.notebook.catchUp();
    const isChanged = this.notebook.changeStudent(name, key);
    this.tell('open');
    return isChanged;
  }

  followOtherTabs(): void {
    if (this.notebook.catchUp().length > 0) this.tell('open');
  }

  /** Step 1 starts from nothing, but an editor needs somewhere to type. */
  private get givenFiles(): Files {
    const before = this.steps[(this.step?.number ?? 1) - 2];
    const paths = Object.keys(this.steps[0].files);
    return before?.files ?? Object.fromEntries(paths.map((path) => [path, '']));
  }

  private read(key: string): TutorialProgress | undefined {
    const text = this.notebook.note(key);
    try {
      return text
        ? readProgress(JSON.parse(text), this.steps.length)
        : undefined;
    } catch (error) {
      notify(`Your ticks cannot be read. ${messageOf(error)}`);
    }
  }

  /** A note that cannot be read is left as it is. */
  private setJourney(change: Partial<TutorialProgress>): void {
    if (this.notebook.note('journey') && !this.read('journey')) return;
    const journey = { ...this.journey, ...change };
    this.notebook.setNote('journey', JSON.stringify(journey));
  }

  private tell(event: ProjectEvent): void {
    for (const [events, listener] of this.listeners) {
      if (events.includes(event)) listener();
    }
  }
}

function noteFor(files: Files): string {
  return `files.${fingerprint(JSON.stringify(Object.entries(files).sort()))}`;
}
