import singleFile from '@jitl/quickjs-singlefile-cjs-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Compiled } from '../compiler/emit';
import { limits } from '../limits';
import { entryName } from './messages';
import type { Thrown } from './messages';

const pageBytes = 65_536;
/** QuickJS asks whether to go on once in this many steps. */
const stepsPerPoll = 10_000;

/** How a run ended, if it did not reach its end. */
export interface Stop {
  kind: 'steps' | 'memory' | 'recursion' | 'throw';
  thrown?: Thrown;
}

/**
 * QuickJS, a JavaScript engine in WebAssembly, with one script
 * loaded. It has no files, network or process: its whole world is
 * one block of memory. Every run starts from a copy of that block as it was
 * before any answer had run, so nothing passes from one answer to the next.
 */
export class Engine {
  /** Set when a run broke off inside the engine. Then make a new one. */
  isSpent = false;
  steps = 0;

  private readonly inside: QuickJSHandle;
  private readonly cleanMemory: Part[];
  private lastStep = 0;
  private outOfMemory = false;
  private listen: (message: never) => unknown = () => null;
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
      return this.steps > this.lastStep || this.outOfMemory || !!this.fault;
    });
    this.cleanMemory = usedParts(new Uint8Array(memory.buffer));
  }

  /**
   * Hands each module to the script's `define`, and then the job, as JSON, to
   * its `run`. `listen` hears all that the script has to say.
   */
  run<Said>(
    job: unknown,
    modules: Map<string, Pick<Compiled, 'code'>>,
    listen: (message: Said) => unknown,
    steps = limits.steps,
  ): Stop | undefined {
    // This also frees the last run's handles, so none needs disposing of.
    const bytes = new Uint8Array(this.memory.buffer);
    for (const { start, copy } of this.cleanMemory) bytes.set(copy, start);
    this.steps = 0;
    this.outOfMemory = false;
    this.listen = listen;
    this.allow(steps);
    return this.watch(() => this.define(modules) ?? this.call('run', job));
  }

  /** Calls the script's `resume`, after a run that was out of steps. */
  resume(): Stop | undefined {
    return this.watch(() => this.call('resume', null));
  }

  /** The run may take this many steps from now on. */
  allow(steps: number): void {
    this.lastStep = this.steps + steps;
  }

  private watch(execute: () => Thrown | undefined): Stop | undefined {
    let thrown: Thrown | undefined;
    try {
      thrown = execute();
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
    if (this.steps > this.lastStep) return { kind: 'steps', thrown };
    return thrown && { kind: 'throw', thrown };
  }

  private define(
    modules: Map<string, Pick<Compiled, 'code'>>,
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
  }

  private call(method: string, argument: unknown): Thrown | undefined {
    const json = this.context.newString(JSON.stringify(argument));
    const { error } = this.context.callMethod(this.inside, method, [json]);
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
      return JSON.stringify(this.listen(JSON.parse(json) as never) ?? null);
    } catch (error) {
      // Thrown into the sandbox, our own fault would pass for the student's.
      this.fault ??= { error };
      return 'null';
    }
  }
}

interface Part {
  start: number;
  copy: Uint8Array;
}

/**
 * Most of the memory is two long stretches of zeros: the stack that is not in
 * use, and the heap that is not yet handed out. Nothing reads either before
 * it has written there, so putting them back would only take time.
 */
function usedParts(bytes: Uint8Array): Part[] {
  const margin = 4 * pageBytes;
  const words = new Uint32Array(bytes.buffer);
  const spans: [start: number, end: number][] = [[0, margin]];
  for (let index = 0; index < words.length; index++) {
    if (words[index] === 0) continue;
    const last = spans[spans.length - 1];
    const at = 4 * index;
    if (at - margin <= last[1]) last[1] = at + margin;
    else spans.push([at - margin, at + margin]);
  }
  return spans.map(([start, end]) => ({
    start,
    copy: bytes.slice(start, end),
  }));
}

/** Firefox calls it an InternalError, and the others a RangeError. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/.test(String(error));
}
