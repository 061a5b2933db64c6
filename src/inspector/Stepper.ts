import $ from 'jquery/slim';
import type { Session } from '../ui/session/Session';
import { actionFor } from '../ui/settings/settings';
import { moveFor } from './stepMode/keys';
import type { Position } from './stepMode/position';
import type { StepMode } from './stepMode/StepMode';
import { enable } from './stepMode/tools';
import type { CallSteps } from './CallSteps';

/** Back, Next and Ask first: the controls that go through the latest call. */
export class Stepper {
  steps?: CallSteps;
  /** The key that a link has ready, and the step at which it is to stop. */
  waiting: Pick<Position, 'key' | 'stop'> = {};

  constructor(
    private readonly session: Session,
    private readonly stepMode: StepMode,
    private readonly keyName: (code: string) => string,
  ) {
    $('#step-back').on('click', () => this.navigate((steps) => steps.back()));
    $('#step-next').on('click', () => this.next());
    $('#step-end').on('click', () => this.navigate((steps) => steps.end()));
    $('#ask-first').on('change', () => session.run());
    document.addEventListener('keydown', (key) => this.onKey(key));
  }

  get asks(): boolean {
    return $('#ask-first').prop('checked');
  }

  begin(steps?: CallSteps): void {
    const { key, stop } = this.waiting;
    this.steps = steps;
    this.waiting = {};
    if (!steps) return;
    if (this.asks) steps.goTo(1);
    else if (key === steps.from.key) steps.goTo(Number(stop));
  }

  /** A game that has gravity waits while its past is on show. */
  navigate(change: (steps: CallSteps) => void): void {
    const { session, steps } = this;
    if (!steps) return;
    if (session.hasGravity) session.pause();
    change(steps);
    session.run();
  }

  update(): void {
    const { steps, waiting, session } = this;
    const isRunning = session.hasGravity && session.screen === 'playing';
    if (steps?.isInside && isRunning) steps.end();
    enable('#step-back', steps?.canGoBack ?? false);
    enable('#step-next', steps?.canGoOn ?? waiting.key !== undefined);
    enable('#step-end', steps?.isInside ?? false);
    const summary = this.summary();
    const line = $('#calls-summary');
    // A screen reader would read it out again.
    if (line.text() !== summary) line.text(summary);
  }

  private summary(): string {
    const { steps, waiting, session } = this;
    if (waiting.key) {
      const move = moveFor(waiting.key);
      const [code] = move ? session.settings.value.keys[move] : [];
      if (!code) return `Press Next to call ${waiting.key}.`;
      return `Press ${this.keyName(code)} to make the move, or Next to step through it.`;
    }
    if (!steps) return 'Move the piece to see which methods run.';
    if (!steps.isInside) return 'Step through with Page Down and Page Up.';
    // Even their number would show the class whether the move is made.
    return `Step ${steps.step}${this.asks ? '' : ` of ${steps.calls.length}`}`;
  }

  private next(): void {
    const { key } = this.waiting;
    if (key) {
      this.stepMode.press(key);
      if (moveFor(key)) this.navigate((steps) => steps.goTo(1));
      return;
    }
    this.navigate((steps) => {
      if (this.asks && steps.isInside && !steps.isRevealed) steps.reveal();
      else steps.next();
    });
  }

  // A presenter's clicker sends Page Down and Page Up.
  private onKey(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
    if ($('#inspector').prop('hidden') || altKey || shiftKey) return;
    if ($('dialog[open], [type=number]:focus').length > 0) return;
    const keys: Record<string, () => void> = {
      PageDown: () => this.next(),
      PageUp: () => this.navigate((steps) => steps.back()),
      Home: () => this.navigate((steps) => steps.goTo(1)),
      End: () => this.navigate((steps) => steps.end()),
    };
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() !== 'z') return;
      this.stepMode.undo();
    } else {
      const isTaken = actionFor(code, this.session.settings.value.keys);
      if (!keys[key] || isTaken) return;
      keys[key]();
    }
    event.preventDefault();
  }
}
