// Runs inside the sandbox: loads an answer and puts it through its checks.
import { Dice } from '../../../game/Dice';
import { Comparison } from '../comparison/Comparison';
import { Explorer } from '../comparison/Explorer';
import { Recorder } from '../comparison/Recorder';
import type { Fact, Recording } from '../comparison/Recording';
import { FixtureBoard } from '../comparison/FixtureBoard';
import { examplesFile } from '../comparison/Scope';
import type { Examples, Surroundings } from '../comparison/Scope';
import { TrialBoard } from '../../../contract/Trial';
import { link } from '../modules';
import type { Module } from '../modules';
import { projectChecks } from '../project/projectChecks';
import { consoleFor, structuredClone } from './globals';
import { freezeDeeply, lockDown } from './lockDown';
import { loopReporter, writtenFolder } from './messages';
import type { Job, Message } from './messages';
import { describe, resultOf } from './results';
import { fail, NotChecked } from './Work';
import type { Checks, SyntaxNode, Work } from './Work';
import { toolsFor, Written } from './written';

export interface Inside {
  define(path: string, module: Module): void;
  /** Takes the solution's recording, or '' if there is none. */
  brief(json: string): void;
  run(job: string): void;
  /** Goes on with the check after the one that ran out of steps. */
  resume(): void;
}

/** `host` is the only way out. No answer ever gets hold of it. */
export function start(host: (json: string) => string, library: object): Inside {
  const send = <Reply>(message: Message): Reply =>
    JSON.parse(host(JSON.stringify(message)));
  const modules = new Map<string, Module>();
  const written = new Map<string, Module>();
  const tools = toolsFor(library);
  let recording: Recording | undefined;

  let mayPrint = true;
  Object.assign(globalThis, {
    console: consoleFor((text) => {
      mayPrint &&= send({ type: 'print', text: text() });
    }),
    structuredClone,
    [loopReporter]: (index: number, turns: number) =>
      send({ type: 'loop', index, turns }),
  });
  // The same rolls every time, so that the same code gets the same verdict.
  let dice = new Dice(0);
  Math.random = () => dice.roll(2 ** 32) / 2 ** 32;
  lockDown(library);
  // A piece is handed one of these, and could reach the class through it.
  freezeDeeply([TrialBoard, FixtureBoard]);
  const whole = without([], library);

  function load(roots: string[], checks: Checks): Work {
    const { withheld, uncompared = [], allowance } = checks;
    dice = new Dice(0);
    const exportsOf = link(
      modules,
      withheld ? without(withheld, library) : whole,
    );
    roots.forEach(exportsOf);
    const known = new Map<unknown, { result: unknown } | 'begun'>();
    const compare = (): Comparison => {
      if (!recording) throw new Error('The solution was not recorded.');
      return new Comparison(recording, work, surroundings(), uncompared);
    };
    const work: Work = {
      get<Export>(file: string, name: string) {
        const value = exportsOf(file)[name];
        if (Object(value) === value) return value as Export;
        return fail({
          headline: `${file} does not export ${name}`,
          kind: 'missing',
          advice: `The checks look for it by that name, with export in front.`,
        });
      },
      exportsOf,
      afresh() {
        if (allowance) send({ type: 'afresh' });
        // What the files print as they load has been shown once already.
        const before = mayPrint;
        mayPrint = false;
        const fresh = load(roots, checks);
        mayPrint = before;
        return fresh;
      },
      once<Result>(compute: (work: Work) => Result) {
        const found = known.get(compute);
        if (found === 'begun') throw new NotChecked();
        if (found) return found.result as Result;
        known.set(compute, 'begun');
        try {
          const result = compute(work);
          known.set(compute, { result });
          return result;
        } catch (error) {
          // Running out of steps cannot be caught, and so leaves it begun.
          known.delete(compute);
          throw error;
        }
      },
      comparison: () => work.once(compare),
      syntax: () => work.once(askForSyntax),
      structure: () => work.once(askForStructure),
      typeErrors: () => send({ type: 'typeErrors' }),
      typeErrorsIn: (code) => send({ type: 'typeErrorsIn', code }),
    };
    return work;
  }
  const askForSyntax = (): SyntaxNode[] => send({ type: 'syntax' });
  const askForStructure = (): Fact[] => send({ type: 'structure' });

  function surroundings(): Surroundings {
    const examples = link(written, {})(examplesFile).default;
    return { library: whole, examples: examples as Examples | undefined };
  }

  let goOn: (() => void) | undefined;

  function check(roots: string[], checks: Checks): void {
    let work: Work;
    try {
      work = load(roots, checks);
    } catch (error) {
      return send({ type: 'notLoaded', thrown: describe(error) });
    }
    const waiting = [...checks.checks];
    goOn = () => {
      for (let next; (next = waiting.shift());) send(resultOf(next, work));
      goOn = undefined;
      try {
        const { reveal, shapes, notes } = checks;
        send({
          type: 'extras',
          reveal: reveal?.(work),
          shapes: shapes?.(work),
          notes: notes?.(work).map(String),
        });
      } catch {
        // A check has already said what is wrong with the answer.
      }
    };
    goOn();
  }

  function run(json: string): void {
    const job: Job = JSON.parse(json);
    if (job.task === 'record') {
      const { plan, probes } = job;
      const recorder = new Recorder(plan, probes, modules, surroundings());
      const value = new Explorer(recorder).explore(job.keepsAll);
      return send({ type: 'result', value });
    }
    if (job.task === 'check' && job.project) {
      return check(job.roots, projectChecks(job.project, library));
    }
    const own = new Written(written, tools, recording);
    if (job.task === 'check') check(job.roots, own.checks());
    else send({ type: 'result', value: own.outline(job.solution) });
  }

  return {
    define(path, module) {
      if (!path.startsWith(writtenFolder)) modules.set(path, module);
      else written.set(path.slice(writtenFolder.length), module);
    },
    brief(json) {
      if (json) recording = JSON.parse(json);
    },
    run,
    resume() {
      if (goOn) send({ type: 'skipped' });
      goOn?.();
    },
  };
}

function without(names: string[], library: object): object {
  const offered: Record<string, unknown> = { __esModule: true, ...library };
  for (const name of names) {
    offered[name] = () => {
      throw new Error(`${name} is not available in this exercise.`);
    };
    freezeDeeply(offered[name]);
  }
  return Object.freeze(offered);
}
