import type { Match, ModeName } from '../../ui/session/modes';
import type { Session } from '../../ui/session/Session';
import { Memento } from './Memento';

const mostKept = 500;

interface Stage {
  match: Match;
  mode: ModeName;
  fault: string | null;
  memento: Memento;
}

/** The stages that a set-up has been through, for Undo. */
export class Timeline {
  private readonly past: Stage[] = [];
  private present?: Stage;

  constructor(private readonly session: Session) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Starts a new stage if anything has changed, whoever changed it. */
  note(): void {
    const { match, setUp, fault } = this.session;
    const { present } = this;
    const isSame = present?.match === match && present.fault === fault;
    if (isSame && !present.memento.hasChanged()) return;
    this.leave();
    const memento = new Memento(match.game);
    this.present = { match, mode: setUp.mode, fault, memento };
  }

  /** Files the present stage away. */
  leave(): void {
    if (this.present) this.past.push(this.present);
    if (this.past.length > mostKept) this.past.shift();
    this.present = undefined;
  }

  undo(): void {
    const stage = this.past.pop();
    if (!stage) return;
    const { session } = this;
    stage.memento.restore();
    session.match = stage.match;
    session.setUp.mode = stage.mode;
    session.fault = stage.fault;
    this.present = stage;
  }
}
