import $ from 'jquery/slim';
import type { Session } from '../ui/session/Session';
import { actionFor } from '../ui/settings/settings';
import { moveFor } from './stepMode/keys';
import type { Position } from './stepMode/position';
import type { StepMode } from './stepMode/StepMode';
import { enable } from './stepMode/tools';
import type { Walk } from './Walk';

/** Back, Next and Ask first: the controls that go through the latest call. */
export class Stepper {
  walk?: Walk;
  /** The key that a link has ready, and the step at which it is to stop. */
  waiting: Pick<Position, 'key' | 'stop'> = {};

  constructor(
    private readonly session: Session,
    private readonly stepMode: StepMode,
    private readonly keyName: (code: string) => string,
  ) {
    $('#step-back').on('click', () => this.steer((walk) => walk.back()));
    $('#step-next').on('click', () => this.next());
    $('#step-end').on('click', () => this.steer((walk) => walk.end()));
    $('#ask-first').on('change', () => session.run());
    document.addEventListener('keydown', (key) => this.onKey(key));
  }

  get asks(): boolean {
    return $('#ask-first').prop('checked');
  }

  begin(walk?: Walk): void {
    const { key, stop } = this.waiting;
    this.walk = walk;
    this.waiting = {};
    if (!walk) return;
    if (this.asks) walk.goTo(1);
    else if (key === walk.from.key) walk.goTo(Number(stop));
  }

  /** A game that has gravity waits while its past is on show. */
  steer(change: (walk: Walk) => void): void {
    const { session, walk } = this;
    if (!walk) return;
    if (session.hasGravity) session.pause();
    change(walk);
    session.run();
  }

  update(): void {
    const { walk, waiting, session } = this;
    const isRunning = session.hasGravity && session.screen === 'playing';
    if (walk?.isInside && isRunning) walk.end();
    enable('#step-back', walk?.canGoBack ?? false);
    enable('#step-next', walk?.canGoOn ?? waiting.key !== undefined);
    enable('#step-end', walk?.isInside ?? false);
    const summary = this.summary();
    const line = $('#calls-summary');
    // A screen reader would read it out again.
    if (line.text() !== summary) line.text(summary);
  }

  private summary(): string {
    const { walk, waiting, session } = this;
    if (waiting.key) {
      const move = moveFor(waiting.key);
      const [code] = move ? session.settings.value.keys[move] : [];
      if (!code) return `Press Next to call ${waiting.key}.`;
      return `Press ${this.keyName(code)} to make the move, or Next to step through it.`;
    }
    if (!walk) return 'Move the piece to see which methods run.';
    if (!walk.isInside) return 'Step through with Page Down and Page Up.';
    // Even their number would tell the class whether the move is made.
    return `Step ${walk.step}${this.asks ? '' : ` of ${walk.calls.length}`}`;
  }

  private next(): void {
    const { key } = this.waiting;
    if (key) {
      this.stepMode.press(key);
      if (moveFor(key)) this.steer((walk) => walk.goTo(1));
      return;
    }
    this.steer((walk) => {
      if (this.asks && walk.isInside && !walk.isRevealed) walk.reveal();
      else walk.next();
    });
  }

  // A presenter's clicker sends Page Down and Page Up.
  private onKey(event: KeyboardEvent): void {
    const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
    if ($('#inspector').prop('hidden') || altKey || shiftKey) return;
    if ($('dialog[open], [type=number]:focus').length > 0) return;
    const keys: Record<string, () => void> = {
      PageDown: () => this.next(),
      PageUp: () => this.steer((walk) => walk.back()),
      Home: () => this.steer((walk) => walk.goTo(1)),
      End: () => this.steer((walk) => walk.end()),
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
