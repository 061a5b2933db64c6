// Runs inside the sandbox: takes an answer through a solution's recording.
import type { Direction } from '../../../pieces/Direction';
import { threw } from './Fixture';
import { spreadOut } from './Mutant';
import { ownerOf, rest } from './Recording';
import type { Recording, Run, RunAction } from './Recording';
import { Replay } from './Replay';
import type { Difference } from './Replay';
import { Scope } from './Scope';
import type { Loaded, Surroundings } from './Scope';

/** How many differing runs are enough to describe what an answer does. */
const mostDifferences = 8;

/** The shortest of a member's differences. */
export interface Fault {
  difference: Difference;
  /** Equal for two answers that differ from the solution in the same ways. */
  behaviour: string;
}

export class Comparison {
  private readonly replays = new Map<Run, Replay>();
  /** The members that ran out of steps. */
  private readonly endless = new Set<string>();
  private readonly searched = new Set<Run>();
  private readonly shownRight = new Set<string | undefined>();
  private running?: Replay;
  /** One loading of the answer serves for every run that agrees. */
  private shared?: Scope;

  constructor(
    readonly recording: Recording,
    private readonly answer: Loaded,
    private readonly surroundings: Surroundings,
    private readonly uncompared: string[],
  ) {}

  /** Did a member, or any member of a class, run out of steps before? */
  isEndless(name: string): boolean {
    const member = this.running?.member;
    if (member) this.endless.add(member);
    return [...this.endless].some((each) => isOf(name, each));
  }

  /**
   * Where a member, or any member of a class, differs. If none of its runs
   * got as far as the member, it is what stopped them.
   */
  faultOf(name: string, direction?: Direction): Fault | undefined {
    const isAsked = (action?: RunAction): boolean =>
      !direction || action?.direction === direction;
    const wanted = this.recording.actions.map(
      (action) =>
        isAsked(action) &&
        this.membersOf(action).some((each) => isOf(name, each)),
    );
    if (name !== rest && !wanted.includes(true)) {
      throw new Error(`The solution changes no ${name} that can be compared.`);
    }

    const found: Difference[] = [];
    let obstacle: Difference | undefined;
    let isReached = false;
    const firstIn = ({ steps }: Run): number =>
      steps.findIndex((step) => wanted[step[0]]);
    let waiting = this.recording.runs.filter((run) => firstIn(run) >= 0);
    let isSampling = false;
    for (let run; (run = waiting.shift());) {
      const { length, differences } = this.replay(run);
      const taken = run.steps.slice(0, length);
      const shows = ([at, seen]: Run['steps'][number]): boolean =>
        wanted[at] && isSureToShow(name, this.recording.actions[at], seen);
      if (taken.some(shows)) isReached = true;
      else if (length <= firstIn(run)) obstacle ??= differences.at(-1);
      for (const each of differences) {
        if (isOf(name, each.member) && isAsked(each.actions.at(-1)))
          found.push(each);
      }
      if (isSampling || found.filter(isFirm).length < mostDifferences) continue;
      // The shortest runs are much alike, and may not tell it from the starter.
      waiting = sampleOf(waiting);
      isSampling = true;
    }

    const counted = found.filter((each) => this.counts(each));
    const [difference = isReached ? undefined : obstacle] = [...counted].sort(
      (a, b) =>
        Number(isFirm(b)) - Number(isFirm(a)) ||
        a.actions.length - b.actions.length,
    );
    const behaviour = counted.map(
      ({ run, actions, found }) =>
        `${this.recording.runs.indexOf(run)} ${actions.length} ${found} ${this.replay(run).sequel}`,
    );
    return difference && { difference, behaviour: behaviour.join() };
  }

  /** One fault should fail one check, and so a doubt is settled by other runs. */
  private counts(difference: Difference): boolean {
    const { doubt, actions, member } = difference;
    if (doubt === 'follows another') return !this.isShownRight(member);
    if (doubt === 'shared state') return !this.hasFirmFault();
    const others = actions.at(-1)?.others ?? [];
    return !others.some((other) => this.failsAlone(other));
  }

  private isShownRight(member: string): boolean {
    for (const [run, replay] of this.replays) {
      if (this.searched.has(run)) continue;
      this.searched.add(run);
      for (const each of replay.shownRight()) this.shownRight.add(each);
    }
    return this.shownRight.has(member);
  }

  private hasFirmFault(): boolean {
    return [...this.replays.values()].some(({ differences }) =>
      differences.some(isFirm),
    );
  }

  private failsAlone(member: string): boolean {
    return this.recording.runs.some((run) =>
      this.replay(run).differences.some(
        (each) => each.member === member && isFirm(each),
      ),
    );
  }

  /** Those whose fault a difference after the action could be. */
  private membersOf({
    how,
    name,
    member,
    others = [],
  }: RunAction): (string | undefined)[] {
    const { fields } = this.recording;
    const made = how === 'new' ? fields[ownerOf(name)] : [];
    const read = how === 'example' ? Object.values(fields).flat() : made;
    return [member, ...others, ...read.map((field) => field.member)];
  }

  /** Most runs agree. Any other is followed closely, on a fresh answer. */
  private replay(run: Run): Replay {
    const known = this.replays.get(run);
    if (known) return known;
    const isAlone = this.recording.hasSharedState;
    const first = isAlone
      ? undefined
      : this.play(run, (this.shared ??= this.load()), false);
    let replay =
      first?.differences.length === 0
        ? first
        : this.play(run, this.load(), true);
    if (first?.differences[0] && replay.differences.length === 0) {
      // So what other objects did earlier has changed this one.
      replay = first;
      for (const each of first.differences) each.doubt = 'shared state';
    }
    this.replays.set(run, replay);
    return replay;
  }

  private play(run: Run, scope: Scope, isClose: boolean): Replay {
    const replay = new Replay(
      this.recording,
      run,
      scope,
      this.uncompared,
      isClose,
    );
    this.running = replay;
    replay.play(this.endless);
    this.running = undefined;
    return replay;
  }

  private load(): Scope {
    return new Scope(this.recording, this.answer.afresh(), this.surroundings);
  }
}

/** Long runs are few, and only they show what a count does. */
function sampleOf(runs: Run[]): Run[] {
  const byLength = new Map(runs.map((run) => [run.steps.length, run]));
  const varied = spreadOut([...byLength.values()], mostDifferences / 2);
  const even = spreadOut(runs, mostDifferences - varied.length);
  return [...new Set([...even, ...varied])];
}

function isOf(name: string, member?: string): boolean {
  return member === name || !!member?.startsWith(`${name}.`);
}

/**
 * An example may make no object that has the member, and a constructor that
 * throws makes none.
 */
function isSureToShow(
  name: string,
  { how, member, others = [] }: RunAction,
  seen: string,
): boolean {
  if ([member, ...others].some((each) => isOf(name, each))) return true;
  return how !== 'example' && !seen.startsWith(threw);
}

function isFirm({ doubt, actions }: Difference): boolean {
  return !doubt && !actions.at(-1)?.others;
}
