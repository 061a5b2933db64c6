// An answer takes thousands of actions here: see contract/Pose.ts on loops.
import type { Board } from '../../../board/Board';
import { Game } from '../../../game/Game';
import { Tetrimino } from '../../../pieces/Tetrimino';
import type { Cell } from '../../../pieces/Tetrimino';
import { poseOf } from '../../../contract/Pose';
import { cellNumber, cellsNear, fullRows } from './boards';
import { functionFor } from './callbacks';
import { FixtureBoard } from './FixtureBoard';
import { place } from './placing';
import { ownerOf } from './Recording';
import type {
  Argument,
  Callback,
  Field,
  RunAction,
  Setting,
} from './Recording';
import type { Example, Scope } from './Scope';
import { poseText, textOf } from './values';

/** How the answer line begins if the action threw. */
export const threw = 'an error';

/** One of a run's objects. Plain data has no `type`. */
export interface RunObject {
  object: object;
  type?: string;
  /** What examples.ts calls it. */
  name?: string;
  fields: Field[];
}

/** One run's board and objects. The solution and the answer get one each. */
export class Fixture {
  readonly pieces: Tetrimino[] = [];
  readonly objects: RunObject[] = [];
  /** What the last action threw, if it threw. */
  thrown?: { cause: unknown };
  /** The run's own fixed squares, while they are there. */
  blockers: Cell[] = [];
  /** The line of examples.ts that was taken last. */
  example?: Example;
  /** Lists and plain objects that were handed over, and what they held. */
  readonly data: { value: unknown; text: string }[] = [];
  private examples?: Generator<Example, void, unknown>;
  private result: unknown;
  private painted: string[] = [];
  /** The calls that listeners got during the last action. */
  private heard = '';
  private listeners?: Record<string, unknown>;
  private isLaid = false;

  constructor(
    protected readonly scope: Scope,
    private readonly setting: Setting,
    readonly board = new FixtureBoard(),
  ) {
    // The fixed squares wait for any pieces, which turn in open space.
    if (setting.placings.length === 0) this.lay(setting.blockers);
  }

  /** Takes the action, and returns the lines that can be seen after it. */
  take(action: RunAction): string {
    this.thrown = undefined;
    this.painted = [];
    this.heard = '';
    let answer: string;
    try {
      answer = this.answerText(action, this.act(action));
    } catch (cause) {
      this.thrown = { cause };
      answer = this.errorText(cause, 0);
    }
    return this.look(answer);
  }

  /** That of this object or another, if one is a game, or else the run's. */
  boardInUse(on = 0): Board {
    const objects = [this.objects[on], ...this.objects];
    const game = objects
      .map((each) => each?.object)
      .find((each) => each instanceof Game);
    return game?.board ?? this.board;
  }

  /** Called when all is ready for the action itself. */
  protected onReady(): void {}

  protected look(answer: string): string {
    let seen = `${answer}\n${this.board.isChanged ? this.changedCells() : ''}\n`;
    for (let i = 0; i < this.pieces.length; i++) {
      seen += `${poseText(this.pieces[i])};`;
    }
    seen += `\n${this.data.length > 0 ? this.changedData() : ''}\n${this.heard}`;
    for (let i = 0; i < this.objects.length; i++) {
      const { object, fields } = this.objects[i];
      for (let j = 0; j < fields.length; j++) {
        seen += `\n${this.fieldText(object, fields[j], 0)}`;
      }
    }
    return seen;
  }

  protected fieldText(object: object, field: Field, depth: number): string {
    try {
      return textOf(this.read(object, field), this.describe, depth);
    } catch (cause) {
      return this.errorText(cause, depth + 1);
    }
  }

  private errorText(error: unknown, depth: number): string {
    const { type, message } = this.scope.namedIn(error);
    const hasFields = type && this.scope.fieldsOf(type).length > 0;
    const kind = hasFields ? this.describe(Object(error), depth) : type;
    const parts = [kind, message && textOf(message)].filter(Boolean);
    return parts.length > 0 ? `${threw} (${parts.join(', ')})` : threw;
  }

  protected read(object: object, { name, how, isStatic }: Field): unknown {
    const owner = isStatic ? object.constructor : object;
    const value = Reflect.get(owner, name);
    return how === 'method' ? Reflect.apply(value, owner, []) : value;
  }

  private act(action: RunAction): unknown {
    const { how, name, on } = action;
    if (how === 'example') return this.takeExample();
    const given = this.buildAll(action.given);
    if (how === 'value') {
      return this.objects.push({ object: Object(given[0]), fields: [] });
    }
    if (how === 'new') {
      this.onReady();
      return this.add(this.make(name, given), ownerOf(name));
    }
    if (!this.isLaid) this.lay(this.setting.blockers);
    if (action.board !== undefined) this.layAnew(action.board, on);
    this.onReady();
    if (on === undefined) return this.scope.call(name, given);
    const { object } = this.objects[on];
    if (how === 'set') return Object.assign(object, { [name]: given[0] });
    const member = Reflect.get(object, name);
    return how === 'get' ? member : Reflect.apply(member, object, given);
  }

  private answerText({ how, isVoid }: RunAction, result: unknown): string {
    if (how === 'new' || how === 'value' || this.example?.type) return '';
    return isVoid
      ? this.painted.sort().join(', ')
      : textOf(result, this.describe);
  }

  private takeExample(): unknown {
    this.examples ??= this.scope.examples();
    this.example = this.examples.next(this.result).value ?? undefined;
    this.result = undefined;
    this.onReady();
    this.result = this.example?.run();
    const name = this.example?.variable;
    if (name) {
      const object = Object(this.result);
      const type = this.example?.type;
      if (type) this.add(object, type, name);
      if (object instanceof Tetrimino) this.pieces.push(object);
    }
    return this.result;
  }

  private add(object: object, type: string, name?: string): void {
    const fields = this.scope.fieldsOf(type);
    this.objects.push({ object, type, name, fields });
  }

  private buildAll(values: Argument[]): unknown[] {
    const built = [];
    for (let i = 0; i < values.length; i++) {
      const { list, fields, as } = values[i];
      if (list && as === 'arguments') built.push(...this.buildAll(list));
      else built.push(this.build(values[i]));
      if (fields || (list && as !== 'arguments')) this.watch(built.at(-1));
    }
    return built;
  }

  private build(argument: Argument): unknown {
    const { tool, list, as, fields, type, make, given, object } = argument;
    if (tool === 'board') return this.board;
    if (tool === 'painter') {
      const paint = (h: number, v: number, kind: string): unknown =>
        this.painted.push(textOf(this.marked([h, v], kind)));
      return { paint };
    }
    if (argument.callback) return this.callback(argument.callback);
    if (object !== undefined) return this.objects[object].object;
    if (type) return this.scope.find(type);
    if (make) return this.make(make, this.buildAll(given ?? []));
    if (list) {
      const items = list.map((item) => this.build(item));
      if (as === 'Map') return new Map(items as [unknown, unknown][]);
      return as === 'Set' ? new Set(items) : items;
    }
    if (!fields) return argument.plain;
    const entries = Object.entries(fields);
    return Object.fromEntries(entries.map(([k, v]) => [k, this.build(v)]));
  }

  /** A listener of one name is the same function all through a run. */
  private callback(callback: Callback): unknown {
    const { code, hears } = callback;
    if (hears === undefined) return functionFor(callback);
    return ((this.listeners ??= {})[code] ??= (...values: unknown[]): void => {
      const texts = values
        .slice(0, hears)
        .map((each) => textOf(each, this.describe));
      this.heard += `${this.heard && ', '}${code}(${texts.join(', ')})`;
    });
  }

  private make(name: string, given: unknown[]): object {
    const object = this.scope.make(name, given);
    if (object instanceof Tetrimino) {
      const placing = this.setting.placings[this.pieces.length];
      if (placing) place(object, placing);
      this.pieces.push(object);
    }
    return object;
  }

  private lay(blockers: Cell[]): void {
    this.board.relay(this.blockers, blockers);
    this.blockers = blockers;
    this.isLaid = true;
  }

  private layAnew(how: RunAction['board'], on = 0): void {
    if (typeof how !== 'number') {
      const piece = this.pieces[on] ?? this.pieces[0];
      return this.lay(how === 'blocked' ? cellsNear(poseOf(piece)) : []);
    }
    const board = this.boardInUse(on);
    for (const cell of board.fixedCells())
      board.erase(cell.hPosition, cell.vPosition);
    for (const cell of fullRows(how)) board.fix(cell[0], cell[1], 'x');
  }

  /** An object shows its class and its public face, or else which it is. */
  private readonly describe = (object: object, depth: number): string => {
    const type = this.scope.typeOf(object);
    const fields = type ? this.scope.fieldsOf(type) : [];
    if (fields.length === 0 || depth > 1) return this.identify(object);
    const texts = fields.map(
      (field) => `${field.name}: ${this.fieldText(object, field, depth + 1)}`,
    );
    return `${type} { ${texts.join(', ')} }`;
  };

  private readonly identify = (object: object): string => {
    const index = this.objects.findIndex((each) => each.object === object);
    if (index >= 0) return this.objects[index].name ?? objectName(index);
    const type = this.scope.typeOf(object);
    return type ? `a ${type}` : 'an object';
  };

  private watch(value: unknown): void {
    this.data.push({ value, text: this.dataText(value) });
  }

  /** What the objects in it do later is no change to the data. */
  private dataText(value: unknown): string {
    return this.pieces.length > 0 &&
      Array.isArray(value) &&
      value[0] instanceof Tetrimino
      ? `[${value.map((piece) => `piece ${this.pieces.indexOf(piece) + 1}`).join(', ')}]`
      : textOf(value, this.identify);
  }

  private changedData(): string {
    const changes = this.data.flatMap(({ value, text }) => {
      const now = this.dataText(value);
      return now === text ? [] : [`${text} to ${now}`];
    });
    return changes.join(' and ');
  }

  /** A piece's own kind is left out: it is a field, and is compared there. */
  private marked(cell: Cell, kind: string): unknown[] {
    const isUsual = this.pieces.some((piece) => piece.kind === kind);
    return isUsual ? cell : [...cell, kind];
  }

  /** The cells that were filled or emptied, as JSON. */
  private changedCells(): string {
    const { blockers } = this;
    const laid = new Set(blockers.map(cellNumber));
    const filled = this.board
      .fixedCells()
      .filter((c) => !laid.has(cellNumber([c.hPosition, c.vPosition])))
      .map((c) => this.marked([c.hPosition, c.vPosition], c.kind));
    const emptied = blockers.filter((c) => this.board.isFree(c[0], c[1]));
    const all = [...filled, ...emptied];
    return all.length > 0 ? JSON.stringify(all) : '';
  }
}

/** What a run calls its object of this index. */
export function objectName(index: number): string {
  return String.fromCharCode(97 + index);
}
