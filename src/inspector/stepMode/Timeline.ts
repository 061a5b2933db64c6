import type { Match } from '../../ui/session/Match';
import type { Session } from '../../ui/session/Session';
import { Memento } from './Memento';

const mostKept = 500;

interface SavedState {
  match: Match;
  mode: string;
  fault: string | null;
  memento: Memento;
}

/** The states that a set-up has been through, for Undo. */
export class Timeline {
  private readonly past: SavedState[] = [];
  private present?: SavedState;

  constructor(private readonly session: Session) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Saves a new state if anything has changed, whoever changed it. */
  note(): void {
    const { match, setUp, fault } = this.session;
    const { present } = this;
    const isSame = present?.match === match && present.fault === fault;
    if (isSame && !present.memento.hasChanged()) return;
    this.leave();
    const memento = new Memento(match.game);
    this.present = { match, mode: setUp.mode, fault, memento };
  }

  /** Moves the present state into the past. */
  leave(): void {
    if (this.present) this.past.push(this.present);
    if (this.past.length > mostKept) this.past.shift();
    this.present = undefined;
  }

  undo(): void {
    const state = this.past.pop();
    if (!state) return;
    const { session } = this;
    state.memento.restore();
    session.match = state.match;
    session.setUp.mode = state.mode;
    session.fault = state.fault;
    this.present = state;
  }
}
