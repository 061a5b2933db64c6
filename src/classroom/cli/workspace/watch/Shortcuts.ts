import type { Exercise } from '../../../checker/Course';
import { reset } from '../earlier';
import { firstToDo } from '../judge';
import { hintTexts, whyNoSolution } from '../words';
import type { WatchSession } from './WatchSession';
import { readLabel } from '../../../coursework/exerciseId';

/** What each key does to the session. */
export class Shortcuts {
  /** The digits typed in the list so far. */
  private typed = '';

  constructor(
    private readonly session: WatchSession,
    private readonly onReset: (exercise: Exercise) => void,
  ) {}

  /** False if the key means nothing on this page. */
  press(key: string): boolean {
    const { session } = this;
    const { view, exercise } = session.state;
    if (view === 'list' && this.pressInList(key)) return true;
    if (view.startsWith('ask') && this.answer(key)) return true;
    const actions: Record<string, () => void> = {
      t: () => session.showView(view === 'task' ? 'verdict' : 'task'),
      h: () => this.hint(),
      n: () => this.next(),
      l: () => (view === 'list' ? this.back() : this.mark(exercise)),
      r: () => session.check(exercise),
      s: () => this.solution(),
      x: () => session.showView('askReset'),
      escape: () => this.back(),
    };
    actions[key]?.();
    return key in actions;
  }

  private back(): void {
    const { exercise, statuses } = this.session.state;
    const isNew = statuses.get(exercise) === 'untouched';
    this.session.showView(isNew ? 'task' : 'verdict');
  }

  /** Coming back to the hints gives away no new one. */
  private hint(): void {
    const { state, bookmark } = this.session;
    const { exercise, view } = state;
    if (view === 'hints' || bookmark.hintsSeen(exercise) === 0) {
      bookmark.openHint(exercise);
    }
    state.hintsSeen = bookmark.hintsSeen(exercise);
    const earlier = hintTexts(exercise, state.hintsSeen - 1);
    const lines = earlier.flatMap((hint) => [...hint.split('\n'), '']);
    this.session.showView('hints', undefined, lines.length);
  }

  private next(): void {
    const { exercise, statuses } = this.session.state;
    const all = [...statuses.keys()];
    const after = all.indexOf(exercise) + 1;
    const next = firstToDo(statuses, after) ?? all[after % all.length];
    let news;
    if (next === exercise) news = 'This is the only exercise left.';
    else if (statuses.get(exercise) !== 'passed') {
      news = `You skipped exercise ${exercise.label}. Press l to go back to it.`;
    }
    this.session.open(next, news);
  }

  private solution(): void {
    const { exercise, statuses, view } = this.session.state;
    if (!exercise.answers)
      return this.session.showView(view, whyNoSolution(exercise));
    if (view === 'solution') return this.back();
    const hasPassed = statuses.get(exercise) === 'passed';
    this.session.showView(hasPassed ? 'solution' : 'askSolution');
  }

  private answer(key: string): boolean {
    const { view, exercise } = this.session.state;
    // A terminal that sends whole lines follows each key with this one.
    if (key === 'enter') return true;
    if (key === 'h') return false;
    if (key !== 'y') this.back();
    else if (view === 'askSolution') this.session.showView('solution');
    else {
      const news = reset(this.session.workspace, exercise);
      this.onReset(exercise);
      this.session.check(exercise, 'task', news);
    }
    return true;
  }

  private pressInList(key: string): boolean {
    const { marked, statuses } = this.session.state;
    const all = [...statuses.keys()];
    const labelled = (text: string): Exercise | undefined =>
      all.find(({ label }) => label === readLabel(text));
    const { typed } = this;
    this.typed = '';
    if (/^[\dd]$/.test(key)) {
      const found = labelled(typed + key) ?? labelled(key);
      this.typed = key;
      this.mark(found ?? marked);
    } else if (key === 'up' || key === 'down') {
      this.mark(all[all.indexOf(marked) + (key === 'up' ? -1 : 1)] ?? marked);
    } else if (key === 'return' || (key === 'enter' && typed)) {
      this.session.open(marked);
    } else if (key === 'x') {
      this.session.check(marked, 'askReset');
    } else {
      return false;
    }
    return true;
  }

  private mark(exercise: Exercise): void {
    const { state } = this.session;
    state.marked = exercise;
    // In a low window, the marked row keeps a few rows above it.
    const row = [...state.statuses.keys()].indexOf(exercise);
    this.session.showView('list', undefined, Math.max(0, row - 3));
  }
}
