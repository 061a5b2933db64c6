import type { About, Decision, MarkingChange, Value } from './Decision';
import { valuesOf } from './Marking';
import type { Marking } from './Marking';

/** The place of one decision about a student: a mark, say, or a comment. */
export class Slot<Kind extends Value> {
  /** A student may be known by several keys. The first is written. */
  private readonly places: About[];

  constructor(
    private readonly marking: Marking,
    { keys }: { keys: string[] },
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

  /** The value, unless it is undecided or markers differ. */
  get value(): Kind | undefined {
    const { values } = this;
    return values.length === 1 ? values[0] : undefined;
  }

  /** Has the answer changed since the teacher decided? */
  get isStale(): boolean {
    return this.decisions().some(({ answer }) => answer !== this.answer?.());
  }

  /** What a marking must apply for the slot to hold this value. */
  changesFor(value: Kind | null): MarkingChange[] {
    const [first, ...others] = this.places;
    const decided = others.filter((about) => this.marking.on(about).length > 0);
    return [
      { about: first, value, answer: this.answer?.() },
      ...decided.map((about) => ({ about, value: null })),
    ];
  }

  private decisions(): Decision[] {
    return this.places.flatMap((about) => this.marking.on(about));
  }
}
