import type { Exercise } from '../../../checker/Course';
import { reset } from '../earlier';
import { firstToDo } from '../judge';
import { hintTexts, noSolutions } from '../words';
import type { Lesson } from './Lesson';
import { readLabel } from '../../../coursework/exerciseId';

/** What each key does to the lesson. */
export class Shortcuts {
  /** The digits typed in the list so far. */
  private typed = '';

  constructor(
    private readonly lesson: Lesson,
    private readonly onReset: (exercise: Exercise) => void,
  ) {}

  /** False if the key means nothing on this page. */
  press(key: string): boolean {
    const { lesson } = this;
    const { view, exercise } = lesson.state;
    if (view === 'list' && this.pressInList(key)) return true;
    if (view.startsWith('ask') && this.answer(key)) return true;
    const actions: Record<string, () => void> = {
      t: () => lesson.turnTo(view === 'task' ? 'verdict' : 'task'),
      h: () => this.hint(),
      n: () => this.next(),
      l: () => (view === 'list' ? this.back() : this.mark(exercise)),
      r: () => lesson.check(exercise),
      s: () => this.solution(),
      x: () => lesson.turnTo('askReset'),
      escape: () => this.back(),
    };
    actions[key]?.();
    return key in actions;
  }

  private back(): void {
    const { exercise, statuses } = this.lesson.state;
    const isNew = statuses.get(exercise) === 'untouched';
    this.lesson.turnTo(isNew ? 'task' : 'verdict');
  }

  /** Coming back to the hints gives away no new one. */
  private hint(): void {
    const { state, bookmark } = this.lesson;
    const { exercise, view } = state;
    if (view === 'hints' || bookmark.hintsSeen(exercise) === 0) {
      bookmark.openHint(exercise);
    }
    state.hintsSeen = bookmark.hintsSeen(exercise);
    const earlier = hintTexts(exercise, state.hintsSeen - 1);
    const lines = earlier.flatMap((hint) => [...hint.split('\n'), '']);
    this.lesson.turnTo('hints', undefined, lines.length);
  }

  private next(): void {
    const { exercise, statuses } = this.lesson.state;
    const all = [...statuses.keys()];
    const after = all.indexOf(exercise) + 1;
    const next = firstToDo(statuses, after) ?? all[after % all.length];
    let news;
    if (next === exercise) news = 'This is the only exercise left.';
    else if (statuses.get(exercise) !== 'passed') {
      news = `You skipped exercise ${exercise.label}. Press l to go back to it.`;
    }
    this.lesson.open(next, news);
  }

  private solution(): void {
    const { exercise, statuses, view } = this.lesson.state;
    if (!exercise.answers) return this.lesson.turnTo(view, noSolutions);
    if (view === 'solution') return this.back();
    const hasPassed = statuses.get(exercise) === 'passed';
    this.lesson.turnTo(hasPassed ? 'solution' : 'askSolution');
  }

  private answer(key: string): boolean {
    const { view, exercise } = this.lesson.state;
    // A terminal that sends whole lines follows each key with this one.
    if (key === 'enter') return true;
    if (key === 'h') return false;
    if (key !== 'y') this.back();
    else if (view === 'askSolution') this.lesson.turnTo('solution');
    else {
      const news = reset(this.lesson.workspace, exercise);
      this.onReset(exercise);
      this.lesson.check(exercise, 'task', news);
    }
    return true;
  }

  private pressInList(key: string): boolean {
    const { marked, statuses } = this.lesson.state;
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
      this.lesson.open(marked);
    } else if (key === 'x') {
      this.lesson.check(marked, 'askReset');
    } else {
      return false;
    }
    return true;
  }

  private mark(exercise: Exercise): void {
    const { state } = this.lesson;
    state.marked = exercise;
    // In a low window, the marked row keeps a few rows above it.
    const row = [...state.statuses.keys()].indexOf(exercise);
    this.lesson.turnTo('list', undefined, Math.max(0, row - 3));
  }
}
