// All the runs that were tried, and the choice of those that are kept.
import { Dice } from '../../../game/Dice';
import type { Recorder } from './Recorder';
import type { SolutionRun, Step } from './SolutionRun';

/** In steps: the search for one mutant, and the search for them all. */
const mostCost = { mutant: 500, mutants: 12_000 };

interface Entry {
  run: SolutionRun;
  /** How many of its steps are kept. */
  kept: number;
  /** A reason to keep it whole, unless an earlier run has the same. */
  situations: string[];
  points: Set<number>;
}

/** The first steps of a run. */
export interface KeptRun {
  run: SolutionRun;
  steps: Step[];
}

export class RunPool {
  private readonly entries = new Map<SolutionRun, Entry>();

  constructor(private readonly recorder: Recorder) {}

  add(run: SolutionRun, situation?: string): void {
    if (!run.steps.some(({ action }) => action.member)) return;
    const entry = this.entries.get(run) ?? {
      run,
      kept: 0,
      situations: [],
      points: new Set(),
    };
    if (situation) entry.situations.push(situation);
    this.entries.set(run, entry);
  }

  all(): KeptRun[] {
    return [...this.entries.keys()].map((run) => ({ run, steps: run.steps }));
  }

  /**
   * Keeps a run for each situation, each side of each boundary and each
   * mutant, and then about `sampleSteps` more. `untold` are the mutants that
   * no run tells from the solution.
   */
  select(sampleSteps: number): { kept: KeptRun[]; untold: number[] } {
    const entries = [...this.entries.values()].sort(
      (a, b) => a.run.steps.length - b.run.steps.length,
    );
    keepWhatIsNew(entries);
    const untold = this.keepTellers(entries);
    keepSample(entries, sampleSteps);
    const kept = entries
      .filter((entry) => entry.kept > 0)
      .map(({ run, kept }) => ({ run, steps: run.steps.slice(0, kept) }));
    return { kept, untold };
  }

  private keepTellers(entries: Entry[]): number[] {
    const { recorder } = this;
    const { mutants } = recorder.probes;
    const end = recorder.cost + mostCost.mutants;
    return mutants.filter((mutant, index) => {
      const isEverywhere = recorder.loadingPoints.has(mutant);
      const reaching = entries.filter(
        ({ points }) => isEverywhere || points.has(mutant),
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

/**
 * What a step shows of the solution's code: the way that it took, and the side
 * of each boundary. A look at a field counts apart from the action before it.
 */
export function featuresOf({ action, traces }: Step): string[] {
  return traces.flatMap(({ points, sides }, index) => {
    let way = 0;
    for (const point of points) way += (point + 1) ** 3;
    const name =
      index === 0 ? `${action.name} ${action.board} ${way}` : `${way}`;
    return [name, ...Array.from(sides, (side) => `${name} ${side}`)];
  });
}

function keepWhatIsNew(entries: Entry[]): void {
  const known = new Set<string>();
  const isNew = (features: string[]): boolean => {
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
    entry.run.steps.forEach((step, index) => {
      if (isNew(featuresOf(step))) entry.kept = Math.max(entry.kept, index + 1);
      for (const { points } of step.traces) {
        for (const point of points) entry.points.add(point);
      }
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
