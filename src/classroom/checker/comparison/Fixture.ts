// An answer takes thousands of actions here: see contract/Pose.ts on loops.
import { Board } from '../../../board/Board';
import { classicPieces } from '../../../pieces/classicPieces';
import type { Direction } from '../../../pieces/Direction';
import { Tetrimino } from '../../../pieces/Tetrimino';
import type { Cell } from '../../../pieces/Tetrimino';
import type { Pose } from '../../../contract/Pose';
import type {
  RunAction,
  Placing,
  Setting,
  Subject,
  Argument,
} from './Recording';

/** Gives the class or the function of this name. */
export type Finder = (name: string) => ReturnType<typeof Function>;

export const threw = 'an error';

/** A board that knows whether anything has been done to it. */
export class FixtureBoard extends Board {
  isChanged = false;

  /** Takes some fixed squares away and lays others. That is no change. */
  relay(old: Cell[], cells: Cell[]): void {
    for (let i = 0; i < old.length; i++) super.erase(old[i][0], old[i][1]);
    for (let i = 0; i < cells.length; i++)
      super.fix(cells[i][0], cells[i][1], 'x');
    this.isChanged = false;
  }

  override fix(h: number, v: number, kind: string): void {
    this.isChanged = true;
    super.fix(h, v, kind);
  }

  override erase(h: number, v: number): void {
    this.isChanged = true;
    super.erase(h, v);
  }

  override clearLines(): number {
    this.isChanged = true;
    return super.clearLines();
  }
}

/** One run's board and objects. The solution and the answer get one each. */
export class Fixture {
  readonly pieces: Tetrimino[] = [];
  readonly objects: { object: object; subject: Subject }[] = [];
  /** What the last action threw, if it threw. */
  thrown?: { cause: unknown };
  /** The run's own fixed squares, while they are there. */
  blockers: Cell[] = [];
  private painted: string[] = [];
  private isSet = false;

  constructor(
    private readonly find: Finder,
    private readonly subjects: Record<string, Subject>,
    private readonly setting: Setting,
    readonly board = new FixtureBoard(),
  ) {}

  /**
   * Takes the action, and tells what can be seen after it, a line for each
   * of: its answer, the board, the pieces, and then each public field.
   * `onReady` is called when the arguments are made.
   */
  take(action: RunAction, onReady?: () => void): string {
    this.thrown = undefined;
    this.painted = [];
    try {
      const answer = this.act(action, onReady);
      const index = action.how === 'new' ? this.objects.length - 1 : action.on;
      return this.look(answer, index);
    } catch (cause) {
      this.thrown = { cause };
      return threw;
    }
  }

  /** Takes an action that only prepares a run. Answers whether it worked. */
  prepare(action: RunAction): boolean {
    try {
      return this.act(action) === '';
    } catch {
      return false;
    }
  }

  private act(action: RunAction, onReady?: () => void): string {
    const { how, name, on } = action;
    if (how === 'new') {
      const object = this.make(name, action.given);
      const subject = this.subjects[name];
      this.objects.push({ object, subject });
      const { parent } = subject;
      const isOrphan = parent && !(object instanceof this.find(parent));
      return isOrphan ? `no ${parent}` : '';
    }
    const given = this.buildAll(action.given);
    if (!this.isSet) this.lay(this.setting.blockers);
    if (action.clearsBoard) this.lay([]);
    onReady?.();
    const object = on === undefined ? on : this.objects[on].object;
    const member = object ? Reflect.get(object, name) : this.find(name);
    const answer =
      how === 'get' ? member : Reflect.apply(member, object, given);
    if (!action.isVoid) return textOf(answer);
    return this.painted.sort().join(', ');
  }

  private look(answer: string, index?: number): string {
    let seen = `${answer}\n${this.board.isChanged ? this.changedCells() : ''}\n`;
    for (let i = 0; i < this.pieces.length; i++) {
      seen += `${poseText(this.pieces[i])};`;
    }
    if (index === undefined) return seen;
    const { object, subject } = this.objects[index];
    for (let i = 0; i < subject.fields.length; i++) {
      const { name } = subject.fields[i];
      const value = name.endsWith('()')
        ? Reflect.get(object, name.slice(0, -2))?.call(object)
        : Reflect.get(object, name);
      seen += `\n${textOf(value)}`;
    }
    return seen;
  }

  private buildAll(values: Argument[]): unknown[] {
    const built = [];
    for (let i = 0; i < values.length; i++) built[i] = this.build(values[i]);
    return built;
  }

  private build({ plain, tool, list, fields, make, given }: Argument): unknown {
    if (tool === 'board') return this.board;
    if (tool === 'painter') {
      const paint = (h: number, v: number, kind: string): unknown =>
        this.painted.push(textOf(this.marked([h, v], kind)));
      return { paint };
    }
    if (list) return this.buildAll(list);
    if (make) return this.make(make, given ?? []);
    if (!fields) return plain;
    const entries = Object.entries(fields);
    return Object.fromEntries(entries.map(([k, v]) => [k, this.build(v)]));
  }

  private make(name: string, values: Argument[]): object {
    const given = this.buildAll(values);
    const object = Reflect.construct(this.find(name), given);
    if (object instanceof Tetrimino) {
      const placing = this.setting.placings[this.pieces.length];
      if (placing) place(object, placing);
      this.pieces.push(object);
    }
    return object;
  }

  /** The fixed squares come last, so that the pieces turn in open space. */
  private lay(blockers: Cell[]): void {
    this.board.relay(this.blockers, blockers);
    this.blockers = blockers;
    this.isSet = true;
  }

  /** A piece's own kind is left out: it is a field, and is compared there. */
  private marked(cell: Cell, kind: string): unknown[] {
    const isUsual = this.pieces.some((piece) => piece.kind === kind);
    return isUsual ? cell : [...cell, kind];
  }

  /** The cells that were filled or emptied, as JSON. */
  private changedCells(): string {
    const { blockers } = this;
    const laid = new Set(blockers.map((c) => c[1] * Board.width + c[0]));
    const filled = this.board
      .fixedCells()
      .filter((c) => !laid.has(c.vPosition * Board.width + c.hPosition))
      .map((c) => this.marked([c.hPosition, c.vPosition], c.kind));
    const emptied = blockers.filter((c) => this.board.isFree(c[0], c[1]));
    const all = [...filled, ...emptied];
    return all.length > 0 ? JSON.stringify(all) : '';
  }
}

/**
 * The piece makes its own turns, so that any fields of its own agree. But it
 * ends up in the pose whatever they did: a faulty turn fails only its check.
 */
function place(piece: Tetrimino, placing: Placing): void {
  const text = placing[1];
  try {
    const turns =
      placing[0] && !(text && turnsAsAClassic(piece)) ? placing[0] : 0;
    for (let turn = 0; turn < turns; turn++) piece.checkAndRotate('clockwise');
  } catch {
    // The turn has runs of its own.
  }
  if (!text) return;
  const words = text.split(' ');
  piece.direction = words[0] as Direction;
  for (let i = 0; i < 4; i++) {
    piece.squares[i].hPosition = +words[2 * i + 1];
    piece.squares[i].vPosition = +words[2 * i + 2];
  }
}

const classicTurns = new Set(
  classicPieces.map(({ prototype }) => prototype.checkAndRotate),
);

/** Such a turn changes nothing but the pose, and is most of a run's time. */
function turnsAsAClassic(piece: Tetrimino): boolean {
  const { prototype } = Tetrimino;
  return (
    classicTurns.has(piece.checkAndRotate) &&
    piece['turnIfClear'] === prototype['turnIfClear'] &&
    piece['turnAroundIfClear'] === prototype['turnAroundIfClear']
  );
}

function poseText({ s1, s2, s3, s4, direction, active }: Tetrimino): string {
  return `${direction} ${s1.hPosition} ${s1.vPosition} ${s2.hPosition} ${s2.vPosition} ${s3.hPosition} ${s3.vPosition} ${s4.hPosition} ${s4.vPosition}${active ? '' : ' frozen'}`;
}

export function readPose(text: string): Pose & { isFrozen: boolean } {
  const [direction, ...words] = text.split(' ');
  return {
    direction: direction as Direction,
    cells: [0, 2, 4, 6].map((i): Cell => [+words[i], +words[i + 1]]),
    isFrozen: words.length > 8,
  };
}

/** One line, the same for two values that a task would call the same. */
export function textOf(value: unknown, depth = 0): string {
  if (typeof value === 'string') return `'${value.replaceAll('\n', '\\n')}'`;
  // Two right ways to do a sum may round differently.
  if (typeof value === 'number') return `${+value.toPrecision(12)}`;
  if (typeof value === 'function') return `the function ${value.name}`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Tetrimino) return `${value.kind} ${poseText(value)}`;
  if (value instanceof Board)
    return value
      .toRows()
      .join(' ')
      .replace(/^(\.{10} )*/, '');
  if (depth > 3) return '…';
  const inner = (item: unknown): string => textOf(item, depth + 1);
  if (Array.isArray(value)) return `[${value.map(inner).join(', ')}]`;
  if (value instanceof Set || value instanceof Map) {
    return `{ ${[...value].map(inner).sort().join(', ')} }`;
  }
  // What is inside an object of a class is that class's own business.
  const type = value.constructor?.name ?? 'Object';
  if (type !== 'Object') return `a ${type}`;
  const fields = Object.entries(value).map(([k, v]) => `${k}: ${inner(v)}`);
  return `{ ${fields.sort().join(', ')} }`;
}
