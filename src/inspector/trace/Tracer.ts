import { Square } from '../../board/Square';
import type { Game } from '../../game/Game';
import { Tetrimino } from '../../pieces/Tetrimino';
import { isStudentRule, momentOf } from './Call';
import type { Call } from './Call';
import { describeValue } from './describe';
import { ownMethods, prototypesOf, relationsOf } from './prototypes';
import type { Method } from './prototypes';

/** Enough for any hard drop. A runaway is not recorded beyond these. */
const mostCalls = 2000;
const mostDepth = 40;

interface Observer {
  game(): Game;
  isStudents?(method: Method): boolean;
  lineOfCall?(): number;
  /** Called with each outermost call. It may return what to do afterwards. */
  onCall(root: Call): (() => void) | void;
}

/**
 * Records calls by putting a wrapper in place of each method, on the
 * prototypes themselves, and taking it away again afterwards.
 */
export class Tracer {
  private readonly wrappers = new Map<Method, () => void>();
  private readonly stack: Call[] = [];
  private count = 0;
  private isOn = true;

  constructor(private readonly observer: Observer) {}

  /** Safe to repeat: it wraps only the methods that are new. */
  watch(object: unknown): void {
    // A class in place of an object would lead to Function.prototype.
    if (typeof object !== 'object' || object === null) return;
    for (const holder of [object, ...prototypesOf(object)]) {
      for (const [name, method] of ownMethods(holder)) {
        if (this.wrappers.has(method) || isBuiltIn(method)) continue;
        // A function that a field only refers to may be compared with ===.
        const isReference =
          holder === object && ![name, ''].includes(method.name);
        if (!isReference) this.wrap(holder, name, method);
      }
    }
  }

  stop(): void {
    for (const undo of this.wrappers.values()) undo();
    this.wrappers.clear();
  }

  /** Does some work, with its calls recorded or not. */
  recording<Result>(isOn: boolean, work: () => Result): Result {
    const wasOn = this.isOn;
    this.isOn = isOn;
    try {
      return work();
    } finally {
      this.isOn = wasOn;
    }
  }

  private wrap(holder: object, name: string, method: Method): void {
    const trace = (receiver: object, args: unknown[]): unknown =>
      this.wrappers.has(wrapper) && this.isOn && this.hasRoom()
        ? this.record(this.begin(receiver, holder, name, method, args))
        : method.apply(receiver, args);
    const wrapper: Method = function (...args) {
      return trace(this, args);
    };
    Reflect.set(holder, name, wrapper);
    this.wrappers.set(wrapper, () => {
      // If someone has put in a method of their own, theirs stays.
      if (Reflect.get(holder, name) === wrapper) {
        Reflect.set(holder, name, method);
      }
    });
  }

  private hasRoom(): boolean {
    const depth = this.stack.length;
    return depth === 0 || (depth < mostDepth && this.count < mostCalls);
  }

  private begin(
    receiver: object,
    holder: object,
    name: string,
    method: Method,
    args: unknown[],
  ): Call {
    const piece = this.pieceOf(receiver);
    const isStudents = this.observer.isStudents?.(method) ?? false;
    const running = [{ receiver, isStudents }, ...[...this.stack].reverse()];
    const subject = running.find(isStudentRule)?.receiver;
    return {
      receiver,
      holder,
      name,
      method,
      isStudents,
      args,
      studentLine: this.observer.lineOfCall?.(),
      relations: relationsOf(receiver, holder, name),
      list: args.map((arg) => describeValue(arg, piece)).join(', '),
      on: receiver instanceof Square ? describeValue(receiver, piece) : '',
      before: this.recording(false, () =>
        momentOf(this.observer.game(), subject),
      ),
      outcome: '',
      parent: this.stack.at(-1),
      children: [],
    };
  }

  private record(call: Call): unknown {
    const { receiver, parent } = call;
    const piece = this.pieceOf(receiver);
    const afterwards = parent
      ? undefined
      : this.recording(false, () => this.observer.onCall(call));
    this.count = parent ? this.count + 1 : 1;
    parent?.children.push(call);
    this.stack.push(call);
    try {
      const result = (call.result = call.method.apply(receiver, call.args));
      if (result !== undefined) call.outcome = describeValue(result, piece);
      return result;
    } catch (error) {
      call.outcome = `threw ${error}`;
      throw error;
    } finally {
      this.stack.pop();
      if (afterwards) this.recording(false, afterwards);
    }
  }

  private pieceOf(receiver: object): Tetrimino {
    const { current } = this.observer.game();
    return receiver instanceof Tetrimino ? receiver : current;
  }
}

/** A student's class may extend Map, whose methods the page itself uses. */
function isBuiltIn(method: Method): boolean {
  return /\[native code\]\s*}\s*$/.test(String(method));
}
