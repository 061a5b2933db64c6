import singleFile from '@jitl/quickjs-singlefile-cjs-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Compiled } from '../compiler/emit';
import { limits } from '../limits';
import { entryName } from './messages';
import type { Message, Thrown } from './messages';

const pageBytes = 65_536;
/** QuickJS asks whether to go on once in this many steps. */
const stepsPerPoll = 10_000;

/** How a run ended, if it did not reach its end. */
export interface Stop {
  kind: 'steps' | 'memory' | 'recursion' | 'throw';
  thrown?: Thrown;
}

/**
 * QuickJS, a JavaScript engine in WebAssembly, with the library and the
 * checks loaded. It has no files, network or process: its whole world is
 * one block of memory. Every run starts from a copy of that block as it was
 * before any answer had run, so nothing passes from one answer to the next.
 */
export class Engine {
  /** Set when a run broke off inside the engine. Then make a new one. */
  isSpent = false;
  steps = 0;

  private readonly inside: QuickJSHandle;
  private readonly cleanMemory: Uint8Array;
  private outOfMemory = false;
  private listen: (message: Message) => unknown = () => null;
  private fault?: { error: unknown };

  static async start(script: string): Promise<Engine> {
    const pages = limits.memoryBytes / pageBytes;
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const quickJs = await newQuickJSWASMModuleFromVariant(
      newVariant(singleFile, { wasmMemory: memory }),
    );
    return new Engine(quickJs.newContext(), memory, script);
  }

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    script: string,
  ) {
    // The engine asks for more only when all that it has is used up.
    memory.grow = () => {
      this.outOfMemory = true;
      throw new RangeError('The sandbox has no more memory.');
    };
    const host = context.newFunction('host', (json) =>
      context.newString(this.answer(context.getString(json))),
    );
    const entry = context.unwrapResult(
      context.evalCode(
        `(() => {${script}\nreturn ${entryName}.default})()`,
        'checks',
        { type: 'global', strict: true },
      ),
    );
    this.inside = context.unwrapResult(
      context.callFunction(entry, context.undefined, host),
    );
    context.runtime.setMaxStackSize(limits.stackBytes);
    context.runtime.setInterruptHandler(() => {
      this.steps += stepsPerPoll;
      return this.steps > limits.steps || this.outOfMemory || !!this.fault;
    });
    this.cleanMemory = new Uint8Array(memory.buffer).slice();
  }

  /** Runs an exercise's checks. `listen` hears all that they have to say. */
  run(
    id: string,
    roots: string[],
    modules: Map<string, Compiled>,
    listen: (message: Message) => unknown,
  ): Stop | undefined {
    // This also frees the last run's handles, so none needs disposing of.
    new Uint8Array(this.memory.buffer).set(this.cleanMemory);
    this.steps = 0;
    this.outOfMemory = false;
    this.listen = listen;
    let thrown: Thrown | undefined;
    try {
      thrown = this.execute(id, roots, modules);
    } catch (error) {
      this.isSpent = true;
      // Some recursion, as in JSON.stringify, fills the host's stack first.
      if (isStackOverflow(error)) return { kind: 'recursion' };
      if (!this.outOfMemory) throw error;
    }
    if (this.fault) {
      this.isSpent = true;
      if (isStackOverflow(this.fault.error)) return { kind: 'recursion' };
      if (!this.outOfMemory) throw this.fault.error;
    }
    if (this.outOfMemory) return { kind: 'memory' };
    if (this.steps > limits.steps) return { kind: 'steps', thrown };
    return thrown && { kind: 'throw', thrown };
  }

  private execute(
    id: string,
    roots: string[],
    modules: Map<string, Compiled>,
  ): Thrown | undefined {
    const { context, inside } = this;
    for (const [path, { code }] of modules) {
      const module = context.evalCode(code, `/work/${path}`, {
        type: 'global',
        strict: true,
      });
      if (module.error) return this.describe(module.error);
      const name = context.newString(path);
      context.callMethod(inside, 'define', [name, module.value]);
    }
    const given = [id, JSON.stringify(roots)].map((s) => context.newString(s));
    const { error } = context.callMethod(inside, 'run', given);
    return error && this.describe(error);
  }

  private describe(error: QuickJSHandle): Thrown {
    const [name, message, stack] = ['name', 'message', 'stack'].map((key) =>
      this.context.getString(this.context.getProp(error, key)),
    );
    return { text: `${name}: ${message}`, stack };
  }

  private answer(json: string): string {
    // What is said after the memory ran out cannot be relied on.
    if (this.outOfMemory) return 'null';
    try {
      return JSON.stringify(this.listen(JSON.parse(json)) ?? null);
    } catch (error) {
      // Thrown into the sandbox, our own fault would pass for the student's.
      this.fault ??= { error };
      return 'null';
    }
  }
}

/** Firefox calls it an InternalError, and the others a RangeError. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/.test(String(error));
}
