import { Square } from '../board/Square';
import { Tetrimino } from '../pieces/Tetrimino';
import { describe } from './describe';
import { className, ownMethods, prototypesOf, relationsOf } from './prototypes';
import type { Method, Relation } from './prototypes';

/** One call that really happened, and the calls that it made. */
export interface Call {
  receiver: object;
  /** The prototype whose code ran. */
  holder: object;
  name: string;
  method: Method;
  relations: Relation[];
  args: unknown[];
  /** `Class.method(arguments)`, as they were at the time. */
  text: string;
  /** The square that it was called on, if it was one. */
  on: string;
  result?: unknown;
  outcome: string;
  children: Call[];
}

/** Enough for any hard drop. A runaway loop is not recorded beyond it. */
const mostCalls = 5000;

/**
 * Records calls by putting a wrapper in place of each method, on the
 * prototypes themselves, and taking it away again afterwards.
 */
export class Tracer {
  private readonly wrappers = new Map<Method, () => void>();
  private readonly stack: Call[] = [];
  private count = 0;

  constructor(
    private readonly isWanted: () => boolean,
    private readonly onCall: (root: Call) => void,
    private readonly currentPiece: () => Tetrimino,
  ) {}

  /** Safe to repeat: it wraps only the methods that are new. */
  watch(object: object): void {
    for (const holder of [object, ...prototypesOf(object)]) {
      for (const [name, method] of ownMethods(holder)) {
        if (!this.wrappers.has(method)) this.wrap(holder, name, method);
      }
    }
  }

  stop(): void {
    for (const undo of this.wrappers.values()) undo();
    this.wrappers.clear();
  }

  private wrap(holder: object, name: string, method: Method): void {
    const trace = (receiver: object, args: unknown[]): unknown =>
      this.wrappers.has(wrapper) && this.isRecording()
        ? this.record(receiver, holder, name, method, args)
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

  private isRecording(): boolean {
    return this.stack.length > 0 ? this.count < mostCalls : this.isWanted();
  }

  private record(
    receiver: object,
    holder: object,
    name: string,
    method: Method,
    args: unknown[],
  ): unknown {
    const piece =
      receiver instanceof Tetrimino ? receiver : this.currentPiece();
    const list = args.map((arg) => describe(arg, piece)).join(', ');
    const call: Call = {
      receiver,
      holder,
      name,
      method,
      args,
      relations: relationsOf(receiver, holder, name),
      text: `${className(holder)}.${name}(${list})`,
      on: receiver instanceof Square ? describe(receiver, piece) : '',
      outcome: '',
      children: [],
    };
    this.count = this.stack.length === 0 ? 1 : this.count + 1;
    this.stack.at(-1)?.children.push(call);
    this.stack.push(call);
    try {
      call.result = method.apply(receiver, args);
      if (call.result !== undefined)
        call.outcome = describe(call.result, piece);
      return call.result;
    } catch (error) {
      call.outcome = `threw ${error}`;
      throw error;
    } finally {
      this.stack.pop();
      if (this.stack.length === 0) this.onCall(call);
    }
  }
}

/** A call and everything under it, in the order that they began. */
export function allCalls(call: Call): Call[] {
  return [call, ...call.children.flatMap(allCalls)];
}
