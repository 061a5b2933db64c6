import $ from 'jquery/slim';
import { keyName } from '../ui/input/keyNames';
import type { Session } from '../ui/session/Session';
import { actionFor } from '../ui/settings/settings';
import { moveFor } from './stepMode/keys';
import type { StepMode } from './stepMode/StepMode';
import { enable } from './stepMode/tools';
import type { Walk } from './Walk';

/** Back, Next and Ask first: the controls that go through the latest call. */
export class Stepper {
  walk?: Walk;
  /** The call that a link has ready for the next key press. */
  waitingKey?: string;

  constructor(
    private readonly session: Session,
    private readonly stepMode: StepMode,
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
    this.walk = walk;
    this.waitingKey = undefined;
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
    const { walk, waitingKey, session } = this;
    const isRunning = session.hasGravity && session.screen === 'playing';
    if (walk?.isInside && isRunning) walk.end();
    enable('#step-back', walk?.canGoBack ?? false);
    enable('#step-next', walk?.canGoOn ?? waitingKey !== undefined);
    enable('#step-end', walk?.isInside ?? false);
    const summary = this.summary();
    if ($('#calls-summary').text() !== summary)
      $('#calls-summary').text(summary);
  }

  private summary(): string {
    const { walk, waitingKey, session } = this;
    if (waitingKey) {
      const move = moveFor(waitingKey);
      const [code] = move ? session.settings.value.keys[move] : [];
      const key = code ? keyName(code) : 'Page Down';
      return `Press ${key}, or Next, ${move === waitingKey ? 'to make the move' : `to call ${waitingKey}`}.`;
    }
    if (!walk) return 'Move the piece to see which methods run.';
    if (!walk.isInside) return 'Step through with Page Down and Page Up.';
    // Even their number would tell the class whether the move is made.
    return `Step ${walk.step}${this.asks ? '' : ` of ${walk.calls.length}`}`;
  }

  private next(): void {
    if (this.waitingKey) return this.stepMode.press(this.waitingKey);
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
      if (key !== 'z') return;
      this.stepMode.undo();
    } else {
      if (!keys[key] || actionFor(code, this.session.settings.value.keys))
        return;
      keys[key]();
    }
    event.preventDefault();
  }
}
