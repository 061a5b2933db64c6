import type { Row } from '../Row';
import type { Decision, Value } from './Decision';
import { valuesOf } from './Marking';
import type { About, Marking } from './Marking';

/** The place of one decision about a student: a mark, say, or a comment. */
export class Slot<Kind extends Value> {
  /** A student may be known by several keys. The first is written. */
  private readonly places: About[];

  constructor(
    private readonly marking: Marking,
    { keys }: Row,
    [topic, ...which]: About,
    /** The fingerprint of the answer as it is now. */
    private readonly answer?: () => string,
  ) {
    this.places = keys.map((key) => [topic, key, ...which]);
  }

  /** None if it is undecided, and several if markers differ. */
  get values(): Kind[] {
    return valuesOf(this.decisions()) as Kind[];
  }

  /** Has the answer changed since the teacher decided? */
  get isStale(): boolean {
    return this.decisions().some(({ answer }) => answer !== this.answer?.());
  }

  set(value: Kind | null): void {
    const [first, ...others] = this.places;
    this.marking.decide(first, value, this.answer?.());
    for (const about of others) {
      if (this.marking.on(about).length > 0) this.marking.decide(about, null);
    }
  }

  private decisions(): Decision[] {
    return this.places.flatMap((about) => this.marking.on(about));
  }
}
