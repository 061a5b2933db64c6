import { watch } from 'node:fs';
import type { FSWatcher } from 'node:fs';
import { requiredFiles } from '../../checker/answerFiles';
import type { Exercise } from '../../checker/Course';
import type { Workspace } from './Workspace';

/** In milliseconds. */
const waits = { poll: 200, settle: 15, halfSaved: 250 };

/** What the files held at the last look, and the wait for them to stay so. */
interface Change {
  text: string;
  timer: NodeJS.Timeout;
}

/**
 * Says when an exercise was saved. File events make that quick, but some
 * drives send none, so the files are also looked at in turn.
 */
export class SaveWatcher {
  /** This one is looked at every time, and the others one at a time. */
  favourite?: Exercise;
  private readonly seen = new Map<Exercise, string>();
  private readonly pending = new Map<Exercise, Change>();
  private readonly watchers: FSWatcher[] = [];
  private readonly poller: NodeJS.Timeout;

  constructor(
    private readonly workspace: Workspace,
    private readonly onSave: (exercise: Exercise) => void,
  ) {
    const { exercises } = workspace;
    for (const exercise of exercises) {
      this.accept(exercise);
      this.listenTo(exercise);
    }
    let turn = 0;
    this.poller = setInterval(() => {
      if (this.favourite) this.look(this.favourite);
      this.look(exercises[turn++ % exercises.length]);
    }, waits.poll);
  }

  /** What is in the folder now is not news. */
  accept(exercise: Exercise): void {
    this.seen.set(exercise, this.snapshot(exercise).text);
  }

  close(): void {
    clearInterval(this.poller);
    this.pending.forEach(({ timer }) => clearTimeout(timer));
    this.watchers.forEach((watcher) => watcher.close());
  }

  private listenTo(exercise: Exercise): void {
    try {
      const folder = this.workspace.folder(exercise);
      const watcher = watch(folder, () => this.look(exercise));
      this.watchers.push(watcher.on('error', () => watcher.close()));
    } catch {
      // Looking in turn still works.
    }
  }

  /**
   * A save may take several steps, so wait until two looks agree. Each step
   * starts the wait again, so the last one cuts a long wait short.
   */
  private look(exercise: Exercise, before?: string): void {
    const { text, isWhole } = this.snapshot(exercise);
    const change = this.pending.get(exercise);
    if (text === change?.text) return;
    clearTimeout(change?.timer);
    this.pending.delete(exercise);
    if (text === this.seen.get(exercise)) return;
    if (text === before) {
      this.seen.set(exercise, text);
      return this.onSave(exercise);
    }
    const lookAgain = (): void => {
      this.pending.delete(exercise);
      this.look(exercise, text);
    };
    const wait = isWhole ? waits.settle : waits.halfSaved;
    this.pending.set(exercise, { text, timer: setTimeout(lookAgain, wait) });
  }

  /** Holds the texts, because some drives round a file's time to seconds. */
  private snapshot(exercise: Exercise): { text: string; isWhole: boolean } {
    try {
      const answer = this.workspace.read(exercise);
      const isWhole = Object.keys(requiredFiles(exercise)).every(
        (path) => answer.files[path],
      );
      return { text: JSON.stringify(answer), isWhole };
    } catch (error) {
      // If this lasts, whoever reads the files next will report it.
      return { text: String(error), isWhole: false };
    }
  }
}
