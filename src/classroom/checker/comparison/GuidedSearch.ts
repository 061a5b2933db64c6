// Searches for runs that take the solution somewhere new: down another branch,
// or to either side of a boundary. Each such run is built on in turn.
import type { Dice } from '../../../game/Dice';
import { gapOf } from './Coverage';
import type { Compared } from './Coverage';
import { actionOf } from './Plan';
import type { Start } from './Plan';
import type { Recorder } from './Recorder';
import { ownerOf } from './Recording';
import type { Argument, RunAction, Setting } from './Recording';
import type { RunPool } from './RunPool';
import type { SolutionRun, RunStep } from './SolutionRun';
import { adjustersFor } from './steering';

/** The longest that a count is followed towards a boundary. */
const mostRepeats = 125;
/** A longer run is not built on. */
const longestBase = 30;
const mostOnSecond = 12;
/** Enough for every text of up to four brackets, of two kinds. */
const mostJumbles = 340;
/** How many functions or methods get them. */
const mostJumbled = 3;
const triesAtABoundary = 2;

interface Base {
  setting: Setting;
  actions: RunAction[];
  step: RunStep;
}

export class GuidedSearch {
  private readonly features = new Set<string>();
  /** Runs up to a step that was new. */
  private readonly bases: Base[] = [];
  private steered = 0;
  private jumbled = 0;
  private readonly tries = new Map<string, number>();

  constructor(
    private readonly recorder: Recorder,
    private readonly pool: RunPool,
    private readonly dice: Dice,
  ) {}

  try(setting: Setting, actions: RunAction[], situation?: string): SolutionRun {
    return this.consider(this.recorder.run(setting, actions), situation);
  }

  consider(run: SolutionRun, situation?: string): SolutionRun {
    const { features } = this;
    this.pool.add(run, situation);
    run.steps.forEach((step, index) => {
      const known = features.size;
      for (const feature of step.features) features.add(feature);
      const before = run.steps[index - 1];
      if (before && step.traces[0].points.size > 0) {
        const isSame = before.seen === step.seen;
        features.add([before.action.name, step.action.name, isSame].join());
      }
      if (features.size === known || step.planned > longestBase) return;
      const actions = run.planned.slice(0, step.planned);
      this.bases.push({ setting: run.setting, actions, step });
    });
    return run;
  }

  /**
   * Sends the actions at least this many times, and on for as long as that
   * brings a comparison nearer to a tie. Returns whether it ever did.
   */
  repeat(run: SolutionRun, actions: RunAction[], least: number): boolean {
    const gaps = new Map<number, number>();
    let end = least;
    let isCounting = false;
    for (let round = 0; round < end && !run.isOver; round++) {
      const start = run.steps.length;
      for (const action of actions) run.send(action);
      for (const [point, compared] of run.steps
        .slice(start)
        .flatMap(comparisonsIn)) {
        const gap = Math.abs(gapOf(compared));
        const before = gaps.get(point) ?? gap;
        gaps.set(point, Math.min(gap, before));
        if (gap >= before) continue;
        const rounds = round + gap / (before - gap);
        isCounting ||= rounds < mostRepeats;
        if (rounds < mostRepeats) end = Math.max(end, round + 3);
      }
      // A count shows only from the second round.
      if (round === 0 && gaps.size > 0) end = Math.max(end, 2);
    }
    return isCounting;
  }

  /** Every call is tried in every state of a new object, by the shortest way there. */
  tryStates(
    setting: Setting,
    made: RunAction,
    calls: RunAction[],
    most: number,
  ): void {
    const first = this.recorder.run(setting, [made]);
    const states = new Set([first.state]);
    const ways = [[made]];
    let left = most;
    for (const way of ways) {
      for (const call of calls) {
        if (left-- === 0) return;
        const run = this.try(setting, [...way, { ...call, on: first.newest }]);
        if (!run.isOver && !states.has(run.state)) ways.push(run.planned);
        states.add(run.state);
      }
    }
  }

  /** The last call gets every short text of the characters that the code looks for. */
  tryJumbles({ setting, planned }: SolutionRun): void {
    const { letters } = this.recorder.plan;
    const [call, before] = [planned[planned.length - 1], planned.slice(0, -1)];
    const [first, ...others] = call.given;
    const takesText = typeof first?.plain === 'string' && first.isFree;
    if (!takesText || letters.length < 2 || this.jumbled >= mostJumbled) return;
    this.jumbled += 1;
    const texts = [...letters];
    for (let index = 0; index < mostJumbles; index++) {
      const plain = texts[index];
      texts.push(...letters.map((letter) => plain + letter));
      const given = [{ plain }, ...others];
      const run = this.recorder.run(setting, [...before, { ...call, given }]);
      this.pool.add(run);
    }
  }

  /** A second object is made just before the last call, and then does it all. */
  tryTwo({ setting, planned }: SolutionRun): void {
    const [made, ...calls] = planned;
    const run = this.recorder.run(setting, [made, ...calls.slice(0, -1), made]);
    const second = calls
      .slice(0, mostOnSecond)
      .map((call) => ({ ...call, on: run.newest }));
    for (const call of [...calls.slice(-1), ...second]) run.send(call);
    this.pool.add(run, `two ${JSON.stringify(planned)}`);
  }

  /** Aims at the boundaries in each new step, until the cost reaches `end`. */
  steer(end: number): void {
    while (this.steered < this.bases.length && this.recorder.cost < end) {
      const base = this.bases[this.steered++];
      const [way] = base.step.features;
      for (const [point, compared] of comparisonsIn(base.step)) {
        const key = `${way} ${point}`;
        const tries = this.tries.get(key) ?? 0;
        if (tries >= triesAtABoundary || this.recorder.cost > end) continue;
        const isHit = this.aim(base, point, compared);
        this.tries.set(key, tries + (isHit ? 1 : 0.5));
      }
    }
  }

  /** Adds random calls to earlier runs, until the cost reaches `end`. */
  wander(end: number, callsOf: (start: Start) => RunAction[][]): void {
    const { recorder, dice } = this;
    const { starts } = recorder.plan;
    const functions = starts
      .filter(({ how }) => how === 'call')
      .map((each) => each.cases.map((given) => actionOf(each, given)));
    const pick = <Item>(items: Item[]): Item => items[dice.roll(items.length)];
    const calls = new Map(
      starts
        .filter(({ how }) => how === 'new')
        .map((start) => [ownerOf(start.name), callsOf(start)]),
    );
    while (this.bases.length > 0 && recorder.cost < end) {
      const { setting, actions } = pick(this.bases);
      const run = recorder.run(setting, actions);
      const { objects, pieces } = run.fixture;
      // Where a new piece stands is judged by itself, and not again.
      const isOnTrial =
        pieces.length > 0 &&
        run.steps[0]?.action.how === 'new' &&
        run.steps[0].action.member;
      if (isOnTrial) continue;
      const length = objects.length > 0 ? 2 + dice.roll(9) : 1;
      for (let count = 0; count < length; count++) {
        const on = dice.roll(3) ? run.newest : dice.roll(objects.length);
        const methods = calls.get(objects[on]?.type ?? '') ?? [];
        const isMethod =
          methods.length > 0 && (dice.roll(6) > 0 || !functions[0]);
        if (!isMethod && (!functions[0] || pieces.length > 0)) continue;
        const cases = pick(isMethod ? methods : functions);
        const call = pick(cases);
        const given = call.given.map((each, place) =>
          this.varied(place > 0 ? (pick(cases).given[place] ?? each) : each),
        );
        run.send({ ...call, given, on: isMethod ? on : undefined });
      }
      this.consider(run);
      this.steer(end);
    }
  }

  /** Now and then an object is an equal one, and not the same. */
  private varied(argument: Argument): Argument {
    const isObject = argument.make || argument.fields;
    return isObject && this.dice.roll(5) === 0
      ? { ...argument, twin: true }
      : argument;
  }

  /** Returns whether some argument could make the comparison a tie. */
  private aim(base: Base, point: number, compared: Compared): boolean {
    const hits = (actions: RunAction[], gap: number): boolean => {
      const run = this.recorder.run(base.setting, actions);
      const isHit = run.steps
        .flatMap(comparisonsIn)
        .some(([at, found]) => at === point && gapOf(found) === gap);
      if (isHit) this.consider(run);
      return isHit;
    };
    return adjustersFor(base.actions, compared).some((adjust) => {
      const reaches = (gap: number): boolean =>
        adjust(gap).some((actions) => hits(actions, gap));
      // An argument that is at a tie already may have nothing to do with it.
      const isTied = gapOf(compared) === 0;
      // An earlier guard may refuse the tie, and let the far side through.
      if (!isTied && !reaches(0)) return reaches(-Math.sign(gapOf(compared)));
      return [-1, 1].filter(reaches).length > 0 || !isTied;
    });
  }
}

export function comparisonsIn({ traces }: RunStep): [number, Compared][] {
  return traces.flatMap(({ comparisons }) => [...comparisons]);
}
