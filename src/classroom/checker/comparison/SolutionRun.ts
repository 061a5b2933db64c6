// One run of the solution, which grows by an action at a time.
import { poseOf } from '../../../contract/Pose';
import type { Footprint } from './boards';
import type { Trace } from './Coverage';
import { placingOf } from './placing';
import type { Plan } from './Plan';
import { rest } from './Recording';
import type { Argument, RunAction, Setting } from './Recording';
import type { SolutionFixture } from './SolutionFixture';

const mostObjects = 8;

export interface RunStep {
  action: RunAction;
  seen: string;
  /** What the action ran, and then what each look at a field ran. */
  traces: Trace[];
  features: string[];
  /** How many of the run's planned actions it takes to get this far. */
  planned: number;
}

export class SolutionRun {
  /** The actions as they were sent, with their objects written out. */
  readonly planned: RunAction[] = [];
  readonly steps: RunStep[] = [];
  /** The index of the object that the last `new` made. */
  newest = 0;
  /** Set when nothing that follows would be fixed by a task. */
  isOver = false;
  /** The indexes of the objects that were arguments, by how they are made. */
  private readonly named = new Map<string, number>();

  constructor(
    readonly setting: Setting,
    readonly fixture: SolutionFixture,
    private readonly plan: Plan,
    private readonly accidents: Record<string, string>,
  ) {}

  get last(): RunStep | undefined {
    return this.steps.at(-1);
  }

  /** The newest object's fields, private ones too, but for a piece's pose. */
  get state(): string {
    const { object, fields } = this.fixture.objects[this.newest];
    const values = Object.entries(object)
      .filter(([key]) => key !== 'direction' && key !== 'active')
      .map(([, value]) =>
        Object(value) === value ? (value.length ?? value.size) : value,
      );
    const lines = this.last?.seen.split('\n') ?? [];
    return [...values, ...lines.slice(lines.length - fields.length)].join();
  }

  /** Of the last action. For a `new`, the poses are those after it. */
  get footprint(): Footprint {
    const { pieces, poses, asked, board } = this.fixture;
    const isNew = this.last?.action.how === 'new';
    return {
      poses: isNew ? pieces.map(poseOf) : poses,
      asked,
      changedBoard: board.isChanged,
    };
  }

  /**
   * An object among the arguments is first made by a step of its own, so that
   * it can be looked at, called, and handed over again.
   */
  send(action: RunAction): void {
    if (this.isOver) return;
    this.planned.push(action);
    const isMethod = action.on !== undefined;
    const given = action.given.map((each) => this.byName(each, isMethod));
    this.take({ ...action, given });
    if (action.how === 'new') this.newest = this.fixture.objects.length - 1;
  }

  private byName(argument: Argument, namesData = false): Argument {
    const { list, fields, make, given = [] } = argument;
    const inner = (each: Argument): Argument => this.byName(each);
    if (list) return { ...argument, list: list.map(inner) };
    const start = this.plan.starts.find(({ name }) => name === make);
    const isNamed = start ? start.family !== 'Tetrimino' : fields && namesData;
    if (!isNamed) return argument;

    const key = JSON.stringify(argument);
    const { objects } = this.fixture;
    if (!this.named.has(key)) {
      if (objects.length >= mostObjects) return argument;
      const member = start?.member ?? rest;
      this.take(
        make
          ? { how: 'new', name: make, given: given.map(inner), member }
          : { how: 'value', name: '', given: [argument] },
      );
      this.named.set(key, objects.length - 1);
    }
    return { object: this.named.get(key) };
  }

  private take(action: RunAction): void {
    if (this.isOver) return;
    const { fixture } = this;
    const isMaking = action.how === 'new' || action.how === 'value';
    const seen = fixture.comparable(action, fixture.take(action));
    const taken = isMaking ? action : this.withBlame(action);
    fixture.coverage.noteUses(action.member, fixture.traces[0]);
    if (fixture.accident) {
      this.accidents[taken.member ?? rest] ??= fixture.accident;
    }
    const isStillborn = isMaking && !!fixture.thrown;
    const isFrozen = fixture.pieces.some(({ active }) => !active);
    this.isOver = !!fixture.accident || isStillborn || isFrozen;
    if (fixture.accident || (isStillborn && !action.member)) return;
    this.placeNewPieces(action);
    const { traces } = fixture;
    this.steps.push({
      action: taken,
      seen,
      traces,
      features: featuresOf(taken, traces),
      planned: this.planned.length,
    });
  }

  private withBlame(action: RunAction): RunAction {
    const { fixture } = this;
    const ran = fixture.coverage.changedIn(fixture.traces[0]);
    const [first, ...later] = action.member ? [action.member] : ran;
    const others = later.filter((each) => !this.plan.helpers.includes(each));
    return {
      ...action,
      name:
        action.how === 'example' ? (fixture.example?.text ?? '') : action.name,
      member: first ?? rest,
      others: others.length > 0 ? others : undefined,
      direction: fixture.poses[action.on ?? 0]?.direction,
    };
  }

  /** An answer's pieces start where the solution's do, unless that is on trial. */
  private placeNewPieces({ how, member }: RunAction): void {
    const { placings } = this.setting;
    const { pieces, poses } = this.fixture;
    if (how === 'example') return;
    for (let i = placings.length; i < pieces.length; i++) {
      const pose = how === 'new' ? poseOf(pieces[i]) : poses[i];
      placings.push(how === 'new' && member ? [0] : placingOf(0, pose, [0, 0]));
    }
  }
}

/**
 * What a step shows of the solution's code: the way that it took, and the side
 * of each boundary. A look at a field counts apart from the action before it.
 */
function featuresOf(action: RunAction, traces: Trace[]): string[] {
  return traces.flatMap(({ points, sides }, index) => {
    let way = 0;
    for (const point of points) way += (point + 1) ** 3;
    const name =
      index === 0 ? `${action.name} ${action.board} ${way}` : `${way}`;
    return [name, ...Array.from(sides, (side) => `${name} ${side}`)];
  });
}
