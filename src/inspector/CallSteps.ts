import { Tetrimino } from '../pieces/Tetrimino';
import type { Position } from './stepMode/position';
import { allCalls, isStudentRule, tracedCallText } from './trace/Call';
import type { Call } from './trace/Call';

/** A call that is over, gone through again one inner call at a time. */
export class CallSteps {
  readonly calls: Call[];
  /** The call whose line is chosen. */
  chosen: Call;
  /** Whether the well is shown as it was when the chosen call began. */
  isInside = false;
  /** Whether whose method it is has been shown, and what was guessed. */
  isRevealed = false;
  guess?: string;

  private hasEnded = false;

  constructor(
    readonly root: Call,
    /** The position before the call, with the key that makes it again. */
    readonly from: Position,
    previous?: CallSteps,
  ) {
    this.calls = allCalls(root);
    // Whoever is studying a line and presses the key again stays on it.
    const studied = previous?.isInside && tracedCallText(previous.chosen);
    const again = this.calls[(previous?.step ?? 1) - 1];
    const isSame = again && tracedCallText(again) === studied;
    this.chosen = isSame ? again : firstToShow(root);
  }

  /** The number of the chosen call, from 1. */
  get step(): number {
    return this.calls.indexOf(this.chosen) + 1;
  }

  get canGoBack(): boolean {
    return !this.isInside || this.step > 1;
  }

  get canGoOn(): boolean {
    return this.isInside || !this.hasEnded;
  }

  /** A step that the call does not have is ignored. */
  goTo(step: number): void {
    if (!this.calls[step - 1]) return;
    this.chosen = this.calls[step - 1];
    this.isInside = true;
    this.isRevealed = this.hasEnded = false;
    this.guess = undefined;
  }

  next(): void {
    if (!this.canGoOn) return;
    if (!this.isInside) this.goTo(1);
    else if (this.step < this.calls.length) this.goTo(this.step + 1);
    else this.end();
  }

  back(): void {
    if (!this.canGoBack) return;
    this.goTo(this.isInside ? this.step - 1 : this.calls.length);
  }

  reveal(guess?: string): void {
    this.isRevealed = true;
    this.guess = guess;
  }

  end(): void {
    this.isInside = false;
    this.hasEnded = true;
    this.chosen = firstToShow(this.root);
  }
}

/** A rule of the student's, or else the last check that the piece made. */
function firstToShow(root: Call): Call {
  if (root.receiver instanceof Tetrimino) return root;
  const rule = allCalls(root).find(isStudentRule);
  if (rule) return rule;
  const outermost = (call: Call): Call[] =>
    call.receiver instanceof Tetrimino
      ? [call]
      : call.children.flatMap(outermost);
  const calls = outermost(root);
  const checks = calls.filter(
    ({ receiver, name }) =>
      receiver === calls[0].receiver && name.startsWith('checkAnd'),
  );
  return checks.at(-1) ?? root;
}
