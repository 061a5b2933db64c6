import type { Exercise } from '../../../checker/Course';
import type { Sandbox } from '../../sandbox/Sandbox';
import { errorText } from '../../explain';
import type { Statuses } from '../judge';
import type { Bookmark } from '../Bookmark';
import type { Workspace } from '../Workspace';
import { frameOf } from './pages';
import type { Display } from './Display';
import type { State, View } from './State';

/** Keeps the current exercise, its verdict and the screen in step. */
export class WatchSession {
  readonly state: State;
  private readonly waiting = new Set<Exercise>();
  private isClosed = false;

  constructor(
    readonly workspace: Workspace,
    readonly bookmark: Bookmark,
    private readonly sandbox: Sandbox,
    private readonly screen: Display,
    statuses: Statuses,
    exercise: Exercise,
  ) {
    const rest = { view: 'task', isBusy: false, hintsSeen: 0 } as const;
    this.state = { exercise, marked: exercise, statuses, ...rest };
  }

  /** An exercise that has not been begun opens at its task. */
  open(exercise: Exercise, news?: string): void {
    const isNew = this.state.statuses.get(exercise) === 'untouched';
    this.check(exercise, isNew ? 'task' : 'verdict', news);
  }

  /** Makes it the current exercise, and asks for a new verdict. */
  check(exercise: Exercise, view: View = 'verdict', news?: string): void {
    const { state } = this;
    if (exercise !== state.exercise) state.outcome = undefined;
    state.exercise = exercise;
    this.bookmark.moveTo(exercise);
    this.waiting.add(exercise);
    if (!state.isBusy) void this.work();
    this.showView(view, news);
  }

  showView(view: View, news?: string, line = 0): void {
    Object.assign(this.state, { view, news });
    this.draw(line);
  }

  draw(line?: number): void {
    if (!this.isClosed) this.screen.show(frameOf(this.state), line);
  }

  close(): void {
    this.isClosed = true;
    this.waiting.clear();
  }

  /** Saves that come during a check are checked once, after it. */
  private async work(): Promise<void> {
    this.state.isBusy = true;
    for (const exercise of this.waiting) {
      this.waiting.delete(exercise);
      const outcome = await this.outcomeOf(exercise);
      if (exercise === this.state.exercise) this.state.outcome = outcome;
    }
    this.state.isBusy = false;
    this.draw();
  }

  private async outcomeOf(exercise: Exercise): Promise<State['outcome']> {
    try {
      const { files } = this.workspace.read(exercise);
      const verdict = await this.sandbox.check(exercise.id, files);
      this.state.statuses.set(exercise, verdict.status);
      this.bookmark.notePredictions(exercise, files);
      return { verdict, files, at: new Date() };
    } catch (error) {
      // The task would hide the bad news.
      if (this.state.view === 'task') this.state.view = 'verdict';
      return { fault: errorText(error) };
    }
  }
}
