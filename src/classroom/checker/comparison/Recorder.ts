// Runs inside the sandbox: loads the solution with its probes, and runs it.
import { link } from '../modules';
import type { Module } from '../modules';
import { Coverage } from './Coverage';
import type { Plan, Probes } from './Plan';
import { anything } from './Recording';
import type { RunAction, Setting, TakenRun } from './Recording';
import { Scope } from './Scope';
import type { Surroundings } from './Scope';
import { SolutionFixture } from './SolutionFixture';
import { SolutionRun } from './SolutionRun';

const probesInAStep = 40;

export const openWell: Setting = { placings: [], blockers: [] };

export class Recorder {
  readonly coverage: Coverage;
  /** The points that are reached as the files load. */
  readonly loadingPoints: Set<number>;
  /** For each member, why a call of it could not be compared, if one could not. */
  readonly accidents: Record<string, string> = {};

  constructor(
    readonly plan: Plan,
    readonly probes: Probes,
    private readonly modules: Map<string, Module>,
    readonly surroundings: Surroundings,
  ) {
    this.coverage = new Coverage(
      probes.members.map((each) =>
        Object.hasOwn(plan.changed, each) ? each : '',
      ),
    );
    this.load(false);
    this.loadingPoints = this.coverage.trace.points;
  }

  /** The work so far, in steps. Every search has a limit on this. */
  get cost(): number {
    return this.coverage.steps + this.coverage.count / probesInAStep;
  }

  /** A run that begins with these actions, and may be given more. */
  run(setting: Setting, actions: RunAction[] = []): SolutionRun {
    const copy = { ...setting, placings: [...setting.placings] };
    const fixture = new SolutionFixture(this.load(false), copy, this.coverage);
    const run = new SolutionRun(copy, fixture, this.plan, this.accidents);
    for (const action of actions) run.send(action);
    return run;
  }

  /** How many steps it takes for the mutant to show, if it does. */
  stepsToTell(run: TakenRun, mutant: number): number | undefined {
    this.coverage.mutant = mutant;
    try {
      return this.firstDifference(run, this.load(true));
    } catch {
      // It does not even load.
      return 1;
    } finally {
      this.coverage.mutant = undefined;
    }
  }

  /** Do the runs go otherwise when the files are loaded only once for all? */
  sharesState(runs: TakenRun[]): boolean {
    const scope = this.load(false);
    return runs
      .flatMap((run) => [run, run])
      .some((run) => this.firstDifference(run, scope) !== undefined);
  }

  private firstDifference(run: TakenRun, scope: Scope): number | undefined {
    const fixture = new SolutionFixture(scope, run.setting, this.coverage);
    const index = run.steps.findIndex(({ action, seen }) => {
      const found = fixture.take(action);
      if (found === seen) return false;
      const lines = found.split('\n');
      return seen
        .split('\n')
        .some((line, at) => line !== anything && line !== lines[at]);
    });
    return index < 0 ? undefined : index + 1;
  }

  private load(isLimited: boolean): Scope {
    const { library } = this.surroundings;
    const offered = Object.create(library, {
      $probe: { value: this.coverage },
    });
    const exportsOf = link(this.modules, offered);
    this.coverage.begin(isLimited);
    for (const path of this.modules.keys()) exportsOf(path);
    const get = <Export>(file: string, name: string): Export =>
      exportsOf(file)[name] as Export;
    return new Scope(this.plan, { get }, this.surroundings);
  }
}
