// Tries the methods of an object that is no piece: alone, repeated and in pairs.
import type { Dice } from '../../../game/Dice';
import { wellsFor } from './boards';
import { callsOf, gameScripts } from './gameRuns';
import { runsToDeadlines } from './deadlines';
import type { GuidedSearch } from './GuidedSearch';
import type { Callable, Start } from './Plan';
import { openWell } from './Recorder';
import type { Recorder } from './Recorder';
import { answerLine, rest } from './Recording';
import type { Argument, RunAction } from './Recording';
import type { SolutionRun } from './SolutionRun';

/** In steps, for all the classes together. */
const mostCost = { pairs: 1500, series: 1500 };
const mostStates = 150;
const repeats = { changed: 12, given: 2, game: 6, dealing: 32 };
/** How many different arguments a series of calls has. */
const seriesLength = 8;
/** How many objects are each handed an equal one. */
const mostEquals = 3;

export class ObjectRuns {
  /** `made` are the ways to make one. Methods that run changed code join `changed`. */
  constructor(
    private readonly recorder: Recorder,
    private readonly search: GuidedSearch,
    private readonly dice: Dice,
    private readonly changed: Set<Callable>,
    private readonly start: Start,
    private readonly made: RunAction[],
  ) {}

  tryAll(): void {
    const { start, search, changed } = this;
    for (const method of start.methods) this.tryAlone(method);
    const own = start.methods.filter((each) => each.isOwn || changed.has(each));
    for (const method of own) {
      this.tryOnOthers(method);
      search.tryJumbles(this.run(callsOf(start, method).slice(0, 1)));
      if (this.recorder.plan.comparesThis) this.tryOnItself(method);
      if (changed.has(method)) this.tryOnEquals(method);
      // A tick is many falls, and so is slow. The scripts have enough of them.
      if (method.isOwn || method.name !== 'tick') this.tryRepeated(method);
    }
    if (start.family === 'Game') {
      gameScripts(start).forEach((calls, index) => {
        search.consider(this.run(calls), `${start.name} script ${index}`);
      });
      const tick = own.find(({ name, isOwn }) => isOwn && name === 'tick');
      if (!tick) return;
      for (const run of runsToDeadlines(tick, (calls) => this.run(calls)))
        search.consider(run, `${start.name} ${JSON.stringify(run.planned)}`);
      return;
    }
    const usual = own.flatMap((method) => callsOf(start, method).slice(0, 2));
    search.tryStates(openWell, this.made[0], usual, mostStates);
    this.tryPairs(own);
    this.trySeries(own);
    for (const method of own) {
      if (changed.has(method)) this.tryToLimit(method, own);
    }
  }

  private run(
    calls: RunAction[],
    made = this.made[0],
    well = openWell,
  ): SolutionRun {
    const run = this.recorder.run(well, [made]);
    for (const call of sentTo(run, calls)) run.send(call);
    return run;
  }

  private tryAlone(method: Callable): void {
    const { start, changed, made } = this;
    const calls = callsOf(start, method).slice(0, method.isOwn ? undefined : 6);
    calls.forEach((call, index) => {
      wellsFor([made[0], call], this.dice).forEach((well, at) => {
        const run = this.run([call], made[0], well);
        if ((run.last?.action.member ?? rest) !== rest) changed.add(method);
        const isWanted = changed.has(method) || index + at === 0;
        const situation = `${start.name} ${call.name} ${index} ${at}`;
        this.search.consider(run, isWanted ? situation : '');
      });
    });
  }

  /** On objects that were made with other arguments. */
  private tryOnOthers(method: Callable): void {
    const { start } = this;
    const calls = callsOf(start, method);
    const whose =
      start.family === 'Game' ? start.name : `${start.name} ${method.name}`;
    this.made.slice(1).forEach((made, index) => {
      const run = this.run([calls[index % calls.length], calls[0]], made);
      this.search.consider(
        run,
        this.changed.has(method) ? `${whose} ${index}` : '',
      );
    });
  }

  private tryOnItself(method: Callable): void {
    const { start } = this;
    const isKin = ({ make }: Argument): boolean => make === start.name;
    const call = callsOf(start, method).find(({ given }) => given.some(isKin));
    if (!call) return;
    const run = this.run([]);
    const on = run.newest;
    const given = call.given.map((each) =>
      isKin(each) ? { object: on } : each,
    );
    run.send({ ...call, given, on });
    this.search.consider(run, `${start.name} ${call.name} itself`);
  }

  /** It is handed an object of a related class, made with the same arguments. */
  private tryOnEquals(method: Callable): void {
    const { start } = this;
    const usual = JSON.stringify(start.cases[0]);
    const calls = callsOf(start, method);
    const takes = (name: string): RunAction | undefined =>
      calls.find(({ given }) => given[0]?.make === name);
    if (!takes(start.name)) return;
    for (const { name, cases } of this.recorder.plan.starts) {
      const call = takes(name);
      if (!call || name === start.name) continue;
      if (JSON.stringify(cases[0]) !== usual) continue;
      this.made.slice(0, mostEquals).forEach((made, index) => {
        const given = [
          { make: name, given: made.given },
          ...call.given.slice(1),
        ];
        const run = this.run([{ ...call, given }], made);
        this.search.consider(
          run,
          `${start.name} ${call.name} ${name} ${index}`,
        );
      });
    }
  }

  /**
   * Up to a limit, after a refusal that must not count. Then each of the other
   * methods has a chance to lift the limit.
   */
  private tryToLimit(method: Callable, own: Callable[]): void {
    const { start, search } = this;
    const calls = callsOf(start, method).slice(0, seriesLength);
    const fresh = this.run([]).state;
    const refused = calls.filter((call) => this.run([call]).state === fresh);
    const lifting = own
      .filter((other) => other !== method)
      .flatMap((other) => [callsOf(start, other)[0], calls[0]]);
    for (const filling of own) {
      const [usual, large = usual] = callsOf(start, filling);
      const run = this.run([...refused.slice(0, 1), large, large]);
      const filled = run.state;
      const hasLimit = search.repeat(
        run,
        sentTo(run, [calls[0]]),
        repeats.given,
      );
      if (run.isOver || run.state === filled) continue;
      if (hasLimit) for (const call of sentTo(run, lifting)) run.send(call);
      if (hasLimit || refused.length > 0)
        search.consider(run, `${start.name} ${method.name} limit ${hasLimit}`);
    }
  }

  /** With the same arguments again and again, and with all of them in turn. */
  private tryRepeated(method: Callable): void {
    const { start, search } = this;
    const isChanged = this.changed.has(method);
    const isDealing = method.cases[0].length === 0 && start.family !== 'Game';
    const usual =
      repeats[isDealing ? 'dealing' : start.family ? 'game' : 'changed'];
    const least = isChanged ? usual : repeats.given;
    const rounds = this.roundsOf(method);
    for (const made of this.made.slice(0, isDealing ? 3 : 1)) {
      for (const round of rounds) {
        const run = this.run([], made);
        search.repeat(run, sentTo(run, round), round.length > 1 ? 1 : least);
        search.consider(run, isChanged ? JSON.stringify([made, round]) : '');
        if (isChanged && made === this.made[0] && round === rounds[0])
          search.tryTwo(run);
      }
    }
  }

  private roundsOf(method: Callable): RunAction[][] {
    const calls = callsOf(this.start, method).slice(0, seriesLength);
    return calls.length > 1 ? [[calls[0]], calls] : [calls];
  }

  /** Each call after another has had its largest arguments twice, or the same. */
  private tryPairs(own: Callable[]): void {
    const { start, changed } = this;
    const pairs = own.flatMap((before) =>
      own.flatMap((method) => {
        const earlier = callsOf(start, before);
        const large = earlier[1] ?? earlier[0];
        const isWanted =
          changed.has(method) && !changed.has(before) && before.isVoid;
        return callsOf(start, method).flatMap((call, index) => {
          const situation = isWanted
            ? `${start.name} ${call.name} ${index} after`
            : '';
          const runs = [{ index, situation, calls: [large, large, call] }];
          const same = earlier.find((each) => hasSameFirst(each, call));
          if (!same) return runs;
          runs.push({ index, situation: '', calls: [same, call] });
          if (same.given.length === 1) return runs;
          // As with one key and two values.
          const given = [same.given[0], ...large.given.slice(1)];
          return [
            ...runs,
            { index, situation: '', calls: [same, { ...same, given }, call] },
          ];
        });
      }),
    );
    const hasTime = this.budget(mostCost.pairs);
    for (const { calls, situation } of pairs.sort(
      (a, b) => a.index - b.index,
    )) {
      if (hasTime()) this.search.consider(this.run(calls), situation);
    }
  }

  /** What one method fills, another may empty: on that object, or on a second. */
  private trySeries(own: Callable[]): void {
    const { recorder, search } = this;
    const hasTime = this.budget(mostCost.series);
    for (const filling of own) {
      for (const emptying of own) {
        const [one, all = one] = this.roundsOf(emptying);
        if (recorder.plan.hasStatics && hasTime()) {
          this.tryBeside(this.roundsOf(filling).at(-1) ?? [], all, own);
        }
        if (filling === emptying) continue;
        this.roundsOf(filling).forEach((round, index) => {
          if (!hasTime()) return;
          const run = this.run([]);
          const empty = run.state;
          search.repeat(run, sentTo(run, round), round.length > 1 ? 1 : 3);
          if (run.isOver || (run.state === empty && !filling.isVoid)) return;
          const calls = sentTo(run, index === 0 ? one : all);
          const count = run.planned.length;
          for (let i = 0; i < count; i++) run.send(calls[i % calls.length]);
          // It shows the order in which different things come out.
          const answers = run.steps
            .slice(-count)
            .map(({ seen }) => seen.split('\n', 1)[answerLine]);
          const isWanted =
            round.length > 1 &&
            this.changed.has(emptying) &&
            new Set(answers).size > 2;
          search.consider(
            run,
            isWanted
              ? `${this.start.name} ${filling.name} ${emptying.name}`
              : '',
          );
        });
      }
    }
  }

  /** Static fields should be shared, and no others. */
  private tryBeside(
    first: RunAction[],
    second: RunAction[],
    own: Callable[],
  ): void {
    const { start, made } = this;
    const usual = own.map((method) => callsOf(start, method)[0]);
    const run = this.run(first);
    const again = sentTo(run, usual);
    run.send(made[1] ?? made[0]);
    for (const call of [...sentTo(run, [...second, ...usual]), ...again])
      run.send(call);
    this.search.consider(
      run,
      `${start.name} ${first[0].name} beside ${second[0].name}`,
    );
  }

  /** Returns a test for whether any of this class's share is left. */
  private budget(steps: number): () => boolean {
    const { recorder } = this;
    const end = recorder.cost + steps / recorder.plan.starts.length;
    return () => recorder.cost < end;
  }
}

function sentTo({ newest }: SolutionRun, calls: RunAction[]): RunAction[] {
  return calls.map((call) => ({ ...call, on: newest }));
}

function hasSameFirst(
  { given: [a] }: RunAction,
  { given: [b] }: RunAction,
): boolean {
  return !!a && JSON.stringify(a) === JSON.stringify(b);
}
