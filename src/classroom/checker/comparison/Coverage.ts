// Runs inside the sandbox: what the probes in a solution report to.

/** A call that passes more probes than this is too long to compare. */
const mostProbes = 5000;

/** The nearest that one comparison came to a tie. */
export interface Compared {
  left: number | string;
  right: number | string;
  /** An argument below this is not one that the comparison speaks of. */
  lowest: number;
}

/** What ran during one call, or during one look at the objects. */
export interface Trace {
  points: Set<number>;
  comparisons: Map<number, Compared>;
  /** Each comparison's point, with each side of its boundary that was taken. */
  sides: Set<number>;
}

/** Stops code whose result no task could fix. */
export class Incomparable extends Error {}

export class Coverage {
  trace = newTrace();
  /** The point of the mutant that is switched on. */
  mutant?: number;
  /** How many probes have been passed, as a measure of the work done. */
  count = 0;
  /** How many actions have been taken, as another. */
  steps = 0;
  /** For each changed member, the others that it was seen to run. */
  readonly uses: Record<string, string[]> = {};
  /** What a `throw` in the solution's own code threw last. */
  thrown: unknown;
  private limit = Infinity;
  private readonly lefts: unknown[] = [];

  /** For each point, the changed member that it is in, or ''. */
  constructor(private readonly members: string[]) {}

  /** The changed members that a trace went through, in order. */
  changedIn({ points }: Trace): string[] {
    const members = [...points].map((point) => this.members[point]);
    return [...new Set(members)].filter(Boolean);
  }

  /** Notes that a call of the member ran the code in this trace. */
  noteUses(member: string | undefined, trace: Trace): void {
    if (!member || this.mutant !== undefined) return;
    for (const point of trace.points) {
      const used = this.members[point];
      if (!used || used === member) continue;
      const known = (this.uses[member] ??= []);
      if (!known.includes(used)) known.push(used);
    }
  }

  /** Starts a new trace, and returns it. */
  begin(isLimited = true): Trace {
    this.limit = isLimited ? this.count + mostProbes : Infinity;
    return (this.trace = newTrace());
  }

  reach(point: number): void {
    if (++this.count > this.limit) throw new Incomparable('it runs too long');
    this.trace.points.add(point);
  }

  isOn(point: number): boolean {
    this.reach(point);
    return point === this.mutant;
  }

  throwing<Value>(error: Value): Value {
    return (this.thrown = error);
  }

  random(): never {
    throw new Incomparable('it uses Math.random');
  }

  /** A failed `console.assert` says that the task does not allow this call. */
  assert = (isTrue: unknown): void => {
    if (!isTrue) throw new Incomparable('an assertion fails');
  };

  left<Value>(value: Value): Value {
    this.lefts.push(value);
    return value;
  }

  right<Value>(point: number, value: Value, lowest: number): Value {
    this.compare(point, this.lefts.pop(), value, lowest);
    return value;
  }

  /** An index or a `Math.abs` has a boundary at 0, though no 0 is written. */
  nearZero<Value>(point: number, value: Value, lowest: number): Value {
    this.compare(point, value, 0, lowest);
    return value;
  }

  private compare(
    point: number,
    left: unknown,
    right: unknown,
    lowest: number,
  ): void {
    const type = typeof left;
    if (this.mutant !== undefined || type !== typeof right) return;
    if (type !== 'number' && type !== 'string') return;
    const compared = { left, right, lowest } as Compared;
    const gap = gapOf(compared);
    const { comparisons, sides } = this.trace;
    sides.add(point * 5 + 2 + (Math.abs(gap) > 1 ? 2 : 1) * Math.sign(gap));
    const known = comparisons.get(point);
    if (known && Math.abs(gapOf(known)) <= Math.abs(gap)) return;
    comparisons.set(point, compared);
  }
}

/** How far the left side is above the right. Unequal texts are far apart. */
export function gapOf({ left, right }: Compared): number {
  if (left === right) return 0;
  return typeof left === 'number' ? left - Number(right) || 0 : Infinity;
}

function newTrace(): Trace {
  return { points: new Set(), comparisons: new Map(), sides: new Set() };
}
