// All the runs that were tried, and the choice of those that are kept.
import { Dice } from '../../../game/Dice';
import type { Recorder } from './Recorder';
import type { TakenRun } from './Recording';
import type { SolutionRun } from './SolutionRun';

/** In steps: the search for one mutant, and the search for them all. */
const mostCost = { mutant: 1500, mutants: 12_000 };

interface Entry {
  run: TakenRun;
  /** How many of its steps are kept. */
  kept: number;
  /** A reason to keep it whole, unless an earlier run has the same. */
  situations: string[];
  points: number[];
  /** Each of its features by number, and the step that first showed it. */
  features: number[];
  firstSteps: number[];
}

export class RunPool {
  private readonly entries: Entry[] = [];
  private readonly added = new WeakMap<SolutionRun, Entry>();
  private readonly featureNumbers = new Map<string, number>();

  constructor(private readonly recorder: Recorder) {}

  /** The run must be finished. It may be added again, for another situation. */
  add(run: SolutionRun, situation?: string): void {
    if (!run.steps.some(({ action }) => action.member)) return;
    const entry = this.added.get(run) ?? this.newEntry(run);
    if (situation) entry.situations.push(situation);
  }

  all(): TakenRun[] {
    return this.entries.map(({ run }) => run);
  }

  private newEntry(run: SolutionRun): Entry {
    const { featureNumbers: numbers } = this;
    const points = new Set<number>();
    const firstSteps = new Map<number, number>();
    run.steps.forEach(({ traces, features }, index) => {
      for (const trace of traces) trace.points.forEach((at) => points.add(at));
      for (const feature of features) {
        const number = numbers.get(feature) ?? numbers.size;
        numbers.set(feature, number);
        if (!firstSteps.has(number)) firstSteps.set(number, index);
      }
    });
    const entry = {
      run: {
        setting: run.setting,
        steps: run.steps.map(({ action, seen }) => ({ action, seen })),
        fields: run.fixture.objects.map(({ fields }) => fields),
      },
      kept: 0,
      situations: [],
      points: [...points],
      features: [...firstSteps.keys()],
      firstSteps: [...firstSteps.values()],
    };
    this.entries.push(entry);
    this.added.set(run, entry);
    return entry;
  }

  /**
   * Keeps a run for each situation, each side of each boundary and each
   * mutant, and then about `sampleSteps` more. `untold` are the mutants that
   * no run tells from the solution.
   */
  select(sampleSteps: number): { kept: TakenRun[]; untold: number[] } {
    const entries = [...this.entries].sort(
      (a, b) => a.run.steps.length - b.run.steps.length,
    );
    keepWhatIsNew(entries);
    const untold = this.keepTellers(entries);
    keepSample(entries, sampleSteps);
    const kept = entries
      .filter((entry) => entry.kept > 0)
      .map(({ run, kept }) => ({ ...run, steps: run.steps.slice(0, kept) }));
    return { kept, untold };
  }

  private keepTellers(entries: Entry[]): number[] {
    const { recorder } = this;
    const { mutants } = recorder.probes;
    const end = recorder.cost + mostCost.mutants;
    return mutants.filter((mutant, index) => {
      const isEverywhere = recorder.loadingPoints.has(mutant);
      const reaching = entries.filter(
        ({ points }) => isEverywhere || points.includes(mutant),
      );
      // Most are told at once, and leave their share to the others.
      const share = (4 * (end - recorder.cost)) / (mutants.length - index + 3);
      const limit = recorder.cost + Math.min(share, mostCost.mutant);
      for (const entry of [
        ...reaching.filter(({ kept }) => kept > 0),
        ...reaching.filter(({ kept }) => kept === 0).reverse(),
      ]) {
        const steps = recorder.stepsToTell(entry.run, mutant);
        entry.kept = Math.max(entry.kept, steps ?? 0);
        if (steps) return false;
        if (recorder.cost > limit) break;
      }
      return true;
    });
  }
}

function keepWhatIsNew(entries: Entry[]): void {
  const known = new Set<string | number>();
  const isNew = (features: (string | number)[]): boolean => {
    const before = known.size;
    for (const feature of features) known.add(feature);
    return known.size > before;
  };
  for (const entry of entries) {
    if (isNew(entry.situations)) entry.kept = entry.run.steps.length;
  }
  for (const entry of [
    ...entries.filter(({ kept }) => kept > 0),
    ...entries.filter(({ kept }) => kept === 0),
  ]) {
    entry.features.forEach((feature, index) => {
      if (!isNew([feature])) return;
      entry.kept = Math.max(entry.kept, entry.firstSteps[index] + 1);
    });
  }
}

function keepSample(entries: Entry[], steps: number): void {
  const dice = new Dice(1);
  const others = entries.filter(({ kept, run }) => kept < run.steps.length);
  for (let left = steps; left > 0 && others.length > 0;) {
    const [entry] = others.splice(dice.roll(others.length), 1);
    left -= entry.run.steps.length - entry.kept;
    entry.kept = entry.run.steps.length;
  }
}
