// Runs inside the sandbox: tries the solution, and keeps what it does.
import type { Cell } from '../../../pieces/Tetrimino';
import { poseOf } from '../../../contract/Pose';
import type { Pose } from '../../../contract/Pose';
import type { Work } from '../sandbox/Work';
import { finderFor } from './Comparison';
import type { Plan } from './Plan';
import { rest } from './Recording';
import type { RunAction, Recording, Run, Setting } from './Recording';
import { Fixture, FixtureBoard, threw } from './Fixture';

/** One run of the solution. */
export interface SolutionRun extends Setting {
  actions: RunAction[];
  seen: string[];
  /** The cells that the last action asked about. */
  asked: Cell[];
  /** Did the last action run any of the solution's own code? */
  ranOwnCode: boolean;
  changedBoard: boolean;
  /** The pieces before the last action, or after it if it made them. */
  poses: Pose[];
  /** The first object's plain fields at the end, private ones too. */
  state: string;
}

class ListeningBoard extends FixtureBoard {
  asked: Cell[] = [];

  override isFree(h: number, v: number): boolean {
    this.asked.push([h, v]);
    return super.isFree(h, v);
  }
}

export class Recorder {
  private readonly actions = new Map<string, number>();
  private readonly runs = new Map<string, Run>();
  private entered: string[] = [];
  private loaded?: Work;

  constructor(
    private readonly plan: Plan,
    private readonly work: Work,
    private readonly library: object,
  ) {}

  /** It ends early if a piece freezes: no task says what happens then. */
  try(setting: Setting, planned: RunAction[]): SolutionRun {
    const { subjects, changed, hasSharedState } = this.plan;
    if (!this.loaded || hasSharedState) this.loaded = this.loadWatched();
    const find = finderFor(this.loaded, subjects, this.library);
    const board = new ListeningBoard();
    const stage = new Fixture(find, subjects, setting, board);
    const actions: RunAction[] = [];
    const seen: string[] = [];
    let poses: Pose[] = [];
    for (const action of planned) {
      const onReady = (): void => {
        [this.entered, board.asked] = [[], []];
        poses = stage.pieces.map(poseOf);
      };
      seen.push(stage.take(action, onReady));
      if (action.how === 'new') {
        poses = stage.pieces.map(poseOf);
        actions.push(action);
      } else {
        const reached = this.entered.find((member) => member in changed);
        const member = action.member ?? reached ?? rest;
        const direction = poses[action.on ?? 0]?.direction;
        actions.push({ ...action, member, direction });
      }
      if (stage.thrown || stage.pieces.some(({ active }) => !active)) break;
    }
    const state = Object.entries(stage.objects[0]?.object ?? {})
      .filter(([key]) => key !== 'direction')
      .map(([, value]) => (Object(value) === value ? value.length : value))
      .join();
    const { placings, blockers } = setting;
    const ranOwnCode = this.entered.length > 0;
    const { asked } = board;
    return {
      placings,
      blockers,
      actions,
      seen,
      asked,
      ranOwnCode,
      changedBoard: board.isChanged,
      poses,
      state,
    };
  }

  /** Tries it, and keeps it for answers to be compared with. */
  keep(setting: Setting, planned: RunAction[]): SolutionRun {
    const take = this.try(setting, planned);
    const { placings, blockers, actions, seen } = take;
    if (seen.at(-1) === threw && !actions.at(-1)?.member) return take;
    const steps = actions.map((action, index): [number, string] => {
      const key = JSON.stringify(action);
      const known = this.actions.get(key) ?? this.actions.size;
      this.actions.set(key, known);
      return [known, seen[index]];
    });
    const run = { placings, blockers, steps };
    this.runs.set(JSON.stringify(run), run);
    return take;
  }

  recording(): Recording {
    const { subjects, changed } = this.plan;
    const actions: RunAction[] = [...this.actions.keys()].map((key) =>
      JSON.parse(key),
    );
    const tried = actions.flatMap(({ how, name, member }) =>
      how === 'new'
        ? [member, ...subjects[name].fields.map((field) => field.member)]
        : member,
    );
    const members = Object.entries({ ...changed, [rest]: rest }).filter(
      ([member]) => tried.includes(member),
    );
    const runs = [...this.runs.values()].sort(
      (a, b) =>
        a.steps.length - b.steps.length ||
        a.blockers.length - b.blockers.length,
    );
    return { subjects, members: Object.fromEntries(members), actions, runs };
  }

  /** Loads the solution so that each of its methods says when it runs. */
  private loadWatched(): Work {
    const work = this.work.afresh();
    const watched = new Set<object>();
    // These run after every action, only because they are looked at.
    const fields = Object.values(this.plan.subjects).flatMap((subject) =>
      subject.fields.map(({ name }) => name.replace('()', '')),
    );
    for (const [name, { file }] of Object.entries(this.plan.subjects)) {
      let holder = work.get<() => void>(file, name).prototype;
      // The library's classes are frozen, and the solution's are not.
      while (holder && !Object.isFrozen(holder) && !watched.has(holder)) {
        watched.add(holder);
        watch(holder, fields, (member) => this.entered.push(member));
        holder = Object.getPrototypeOf(holder);
      }
    }
    return work;
  }
}

function watch(
  prototype: object,
  except: string[],
  onEntry: (member: string) => void,
): void {
  const members = Object.getOwnPropertyDescriptors(prototype);
  for (const [key, member] of Object.entries(members)) {
    const part = member.get ? 'get' : 'value';
    const real = member[part];
    if (key === 'constructor' || typeof real !== 'function') continue;
    if (except.includes(key)) continue;
    const name = `${prototype.constructor.name}.${key}`;
    Object.defineProperty(prototype, key, {
      [part](...given: unknown[]) {
        onEntry(name);
        return real.apply(this, given);
      },
    });
  }
}
