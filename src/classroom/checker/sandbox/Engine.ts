import singleFile from '@jitl/quickjs-singlefile-cjs-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Compiled } from '../compiler/emit';
import { limits } from '../limits';
import { Memo } from '../Memo';
import { entryName } from './messages';
import type { Thrown } from './messages';
import { Snapshot } from './Snapshot';

const pageBytes = 65_536;
const mostBriefings = 32;
/** A snapshot costs more than a reading, and a paper is read only this often. */
const readingsBeforeSnapshot = 2;
/** QuickJS asks whether to go on once in this many steps. */
const stepsPerPoll = 10_000;

/** How a run ended, if it did not reach its end. */
export interface Stop {
  kind: 'steps' | 'memory' | 'recursion' | 'throw';
  thrown?: Thrown;
}

export type Modules = Map<string, Pick<Compiled, 'code'>>;

/** What many runs have in common. It is not read anew for each. */
export interface Briefing {
  /** For the script's `brief`. */
  json: string;
  modules: Modules;
}

/**
 * QuickJS, a JavaScript engine in WebAssembly, with one script loaded. It has
 * no files, network or process: its whole world is one block of memory. Every
 * run starts from a copy of that block as it was before any answer had run,
 * so nothing passes from one answer to the next.
 */
export class Engine {
  /** Set when a run broke off inside the engine. Then make a new one. */
  isSpent = false;
  /** How many the latest run has taken, to the nearest poll. */
  steps = 0;

  private readonly inside: QuickJSHandle;
  private readonly cleanMemory: Snapshot;
  private readonly briefed = new Memo<{ readings: number; memory?: Snapshot }>(
    mostBriefings,
  );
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
    memory: WebAssembly.Memory,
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
    this.cleanMemory = new Snapshot(memory.buffer);
  }

  /**
   * Hands each module to the script's `define`, and then the job, as JSON, to
   * its `run`. `listen` is given each message from the script.
   */
  run<Said>(
    job: unknown,
    modules: Modules,
    listen: (message: Said) => unknown,
    steps = limits.steps,
    briefing?: Briefing,
  ): Stop | undefined {
    this.outOfMemory = false;
    this.listen = listen;
    return this.watch(() => {
      const thrown = this.rewind(briefing);
      this.steps = 0;
      this.allow(steps);
      const json = JSON.stringify(job);
      return thrown ?? this.define(modules) ?? this.call('run', json);
    });
  }

  /** Calls the script's `resume`, after a run that was out of steps. */
  resume(): Stop | undefined {
    return this.watch(() => this.call('resume'));
  }

  /** The run may take this many steps from now on. */
  allow(steps: number): void {
    this.lastStep = this.steps + steps;
  }

  /** This also frees the last run's handles, so none needs disposing of. */
  private rewind(briefing?: Briefing): Thrown | undefined {
    const { briefed, cleanMemory } = this;
    if (!briefing) return void cleanMemory.restore();
    const { json, modules } = briefing;
    const known = briefed.get(JSON.stringify([...modules]) + json, () => ({
      readings: 0,
    }));
    if (known.memory) return void known.memory.restore();

    const isKept = ++known.readings > readingsBeforeSnapshot;
    if (isKept) cleanMemory.restoreAlone();
    else cleanMemory.restore();
    this.allow(limits.steps);
    const thrown = this.define(modules) ?? this.call('brief', json);
    if (thrown || this.outOfMemory) return thrown;
    if (isKept) known.memory = cleanMemory.withChanges();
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

  private define(modules: Modules): Thrown | undefined {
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

  private call(method: string, json = ''): Thrown | undefined {
    const given = [this.context.newString(json)];
    const { error } = this.context.callMethod(this.inside, method, given);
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

/** Firefox calls it an InternalError, and the others a RangeError. */
export function isStackOverflow(error: unknown): boolean {
  return /call stack size|too much recursion/.test(String(error));
}
