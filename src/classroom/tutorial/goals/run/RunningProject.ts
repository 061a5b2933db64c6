import type { Board } from '../../../../board/Board';
import type { Square } from '../../../../board/Square';
import type { BagRandomizer } from '../../../../game/BagRandomizer';
import { Dice } from '../../../../game/Dice';
import type { Game } from '../../../../game/Game';
import type * as scoring from '../../../../game/scoring';
import type * as speed from '../../../../game/speed';
import type * as direction from '../../../../pieces/Direction';
import type { PieceClass, Tetrimino } from '../../../../pieces/Tetrimino';
import type * as grid from '../../../../variants/grid';
import type { MatrixTetrimino } from '../../../../variants/MatrixTetrimino';
import type { Exports, Module } from '../../../checker/modules';
import { FakePage } from '../../judge/fake/FakePage';
import type { PageAddress } from '../../judge/fake/FakePage';
import { collectTests } from '../../judge/fake/jest';
import type { SpecTest } from '../../judge/fake/jest';
import { newHook, pageEntry } from '../../judge/fake/messages';
import type { ProjectOutline, SendMessage } from '../../judge/fake/messages';
import { linkProject } from '../../judge/linkProject';
import { demand, ownErrors, Unmet } from './Unmet';

export const usualTime = 1_700_000_000_000;

export type PieceName = 'I' | 'J' | 'L' | 'O' | 'S' | 'T' | 'Z';

/** What the goals ask a project to export. Ours lends them its types. */
type Named = Record<PieceName, PieceClass> &
  typeof scoring &
  typeof speed &
  typeof direction &
  typeof grid & {
    Board: typeof Board;
    Square: typeof Square;
    CanvasPainter: new () => { paint(): void };
    Tetrimino: typeof Tetrimino;
    classicPieces: readonly PieceClass[];
    Game: typeof Game;
    Dice: typeof Dice;
    EqualOddsRandomizer: typeof BagRandomizer;
    BagRandomizer: typeof BagRandomizer;
    ComboGame: typeof Game;
    MatrixTetrimino: typeof MatrixTetrimino;
    shapes: readonly PieceClass[];
  };

export type ExportName = keyof Named;

type InstanceOf<Class> = Class extends new (...args: never) => infer Instance
  ? Instance
  : never;

export interface Host {
  modules: Map<string, Module>;
  outline: ProjectOutline;
  /** The names of the reader's tests that fail as things stand. */
  failingTests: string[];
  send: SendMessage;
  makeJquery(window: Window): object;
}

/** By a goal's id. A check returns if the goal is met, and throws if not. */
export type RunChecks = Record<string, (project: RunningProject) => void>;

/** A reader's project in the sandbox. A file is loaded when first needed. */
export class RunningProject {
  private readonly load: (path: string) => Exports;
  private readonly watchers: ((made: object) => void)[] = [];
  private page?: FakePage;
  private jquery?: object;

  constructor(readonly host: Host) {
    const modules = new Map(host.modules);
    for (const [path, fault] of Object.entries(host.outline.faults)) {
      modules.set(path, () => {
        throw new Unmet(fault.message, undefined, undefined, fault.place);
      });
    }
    this.load = linkProject(modules, () => {
      if (!this.page) throw new Error('jQuery needs a page, and here is none.');
      return (this.jquery ??= host.makeJquery(this.page.window));
    });
    seedRandom(0);
    Reflect.set(globalThis, newHook, (made: object) => {
      if (made instanceof Error) ownErrors.add(made);
      for (const watcher of this.watchers) watcher(made);
      return made;
    });
  }

  /** The same project, with none of its files loaded or changed. */
  afresh(): RunningProject {
    const project = new RunningProject(this.host);
    project.showPage();
    return project;
  }

  has(name: ExportName): boolean {
    return name in this.host.outline.exports;
  }

  /** Whichever file exports it. */
  get<Name extends ExportName>(name: Name): Named[Name] {
    const [path, key] = this.exportOf(name);
    return this.load(path)[key] as Named[Name];
  }

  /** Files that are loaded after this import `value` under that name. */
  replace<Name extends ExportName>(name: Name, value: Named[Name]): void {
    const [path, key] = this.exportOf(name);
    this.load(path)[key] = value;
  }

  /** A list that grows by each new object of the class, or of a subclass. */
  instancesOf<Name extends ExportName>(
    name: Name,
    prepare?: (instance: InstanceOf<Named[Name]>) => void,
  ): InstanceOf<Named[Name]>[] {
    this.exportOf(name);
    const instances: InstanceOf<Named[Name]>[] = [];
    this.watchers.push((made) => {
      if (!isKindOf(made, name)) return;
      instances.push(Object(made));
      prepare?.(Object(made));
    });
    return instances;
  }

  /** The specs that load the file which exports this name. */
  specsUsing(name: ExportName): string[] {
    const [path] = this.exportOf(name);
    const { specs } = this.host.outline;
    return Object.keys(specs)
      .filter((spec) => specs[spec].includes(path))
      .sort();
  }

  testsIn(spec: string): SpecTest[] {
    return collectTests(() => this.load(spec), this.host.send);
  }

  /** Runs index.html's script, as a browser would. */
  openPage(query = '', time = usualTime): FakePage {
    const page = this.showPage({ query, time });
    this.load(pageEntry);
    page.load();
    return page;
  }

  /** Only the HTML. Any file may look for the canvas as it is loaded. */
  showPage(address: PageAddress = { query: '', time: usualTime }): FakePage {
    const { outline, send } = this.host;
    seedRandom(address.time);
    return (this.page = new FakePage(outline.html, address, send));
  }

  private exportOf(name: ExportName): [path: string, key: string] {
    demand(this.has(name), `No file in src exports ${name} yet.`);
    return this.host.outline.exports[name];
  }
}

/** Returns a list that grows by the arguments of each call of the method. */
export function recordCalls<Thing extends object>(
  thing: Thing,
  method: keyof Thing,
  calls: unknown[][] = [],
): unknown[][] {
  const original = thing[method];
  if (typeof original !== 'function') return calls;
  const recorder = (...args: unknown[]): unknown => {
    calls.push(args);
    return original.apply(thing, args);
  };
  Object.assign(thing, { [method]: recorder });
  return calls;
}

function isKindOf(thing: object, className: string): boolean {
  const parent = Object.getPrototypeOf(thing);
  if (!parent) return false;
  return parent.constructor?.name === className || isKindOf(parent, className);
}

/** The same rolls every time, so that the same code is judged the same. */
function seedRandom(seed: number): void {
  const dice = new Dice(seed);
  Math.random = () => dice.roll(2 ** 32) / 2 ** 32;
}
