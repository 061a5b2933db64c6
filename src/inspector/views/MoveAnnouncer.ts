import type { Game } from '../../game/Game';
import { announce } from '../../ui/notices';
import type { Changes } from '../../ui/session/changes';
import { tracedCallText } from '../trace/Call';
import type { Call } from '../trace/Call';
import { className } from '../trace/prototypes';

/** Gives a screen reader each call of step mode, and where the piece is now. */
export class MoveAnnouncer {
  private lastCall?: Call;
  private lastPlace = '';

  update(game: Game, call: Call | undefined, { locked }: Changes): void {
    const place = placeText(game);
    const isNewCall = call !== undefined && call !== this.lastCall;
    if (!isNewCall && place === this.lastPlace) return;
    this.lastCall = call;
    this.lastPlace = place;
    const sentences = [
      isNewCall && outcomeText(call),
      locked && `The piece locked. Score ${game.score}, lines ${game.lines}.`,
      place,
    ];
    announce(sentences.filter(Boolean).join(' '));
  }
}

function outcomeText(call: Call): string {
  const outcome =
    call.result === undefined ? 'ran' : `returned ${call.outcome}`;
  return `${tracedCallText(call)} ${outcome}.`;
}

function placeText({ current }: Game): string {
  const { active, direction, s1 } = current;
  const state = active ? `points ${direction}` : 'is frozen';
  const cell = `column ${s1.hPosition}, row ${s1.vPosition}`;
  return `${className(current)} ${state}, with s1 in ${cell}.`;
}
