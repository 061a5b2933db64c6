import type { About, Decision, MarkingChange, Value } from './Decision';
import { valuesOf } from './Marking';
import type { Marking } from './Marking';

/** What a marking says of one thing about a student: a mark, or a comment. */
export class Slot<Kind extends Value> {
  /** None if it is undecided, and several if markers differ. */
  readonly values: Kind[];
  private readonly decisions: Decision[] = [];

  constructor(
    marking: Marking,
    /** A student may be known by several keys. The first is written. */
    private readonly student: { keys: string[] },
    private readonly about: About,
    /** The fingerprint of the answer as it is now. */
    private readonly answer?: () => string,
  ) {
    for (const key of student.keys) {
      this.decisions.push(...marking.on(this.under(key)));
    }
    this.values = valuesOf(this.decisions) as Kind[];
  }

  /** The value, unless it is undecided or markers differ. */
  get value(): Kind | undefined {
    return this.values.length === 1 ? this.values[0] : undefined;
  }

  /** Has the answer changed since the teacher decided? */
  get isStale(): boolean {
    return this.decisions.some(({ answer }) => answer !== this.answer?.());
  }

  /** What a marking must apply for the slot to hold this value. */
  changesFor(value: Kind | null): MarkingChange[] {
    const [key] = this.student.keys;
    const underOtherKeys = this.decisions.filter(
      ({ about }) => about[1] !== key,
    );
    return [
      { about: this.under(key), value, answer: this.answer?.() },
      ...underOtherKeys.map(({ about }) => ({ about, value: null })),
    ];
  }

  private under(key: string): About {
    const [topic, ...which] = this.about;
    return [topic, key, ...which];
  }
}
