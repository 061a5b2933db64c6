// Runs inside the sandbox: loads an answer and puts it through its checks.
import { Dice } from '../../game/Dice';
import { TrialBoard } from '../contract/Trial';
import { link } from '../modules';
import type { Module } from '../modules';
import { freezeDeeply, lockDown } from './lockDown';
import type { Message, Thrown } from './messages';
import { show } from './show';
import { fail, Failed } from './Work';
import type { Check, Checks, SyntaxNode, Work } from './Work';

export interface Inside {
  define(path: string, module: Module): void;
  run(id: string, roots: string): void;
}

const longestText = 500;

/** `host` is the only way out. No answer ever gets hold of it. */
export function start(
  host: (json: string) => string,
  library: object,
  exercises: Record<string, Checks>,
): Inside {
  const send = <Reply>(message: Message): Reply =>
    JSON.parse(host(JSON.stringify(message)));
  const modules = new Map<string, Module>();

  let mayPrint = true;
  const log = (...values: unknown[]): void => {
    if (!mayPrint) return;
    const text = values.map((value) => show(value)).join(' ');
    mayPrint = send({ type: 'print', text });
  };
  const console = { log, info: log, warn: log, error: log, debug: log };
  Object.assign(globalThis, { console });
  // The same rolls every time, so that the same code gets the same verdict.
  let dice = new Dice(0);
  Math.random = () => dice.roll(2 ** 32) / 2 ** 32;
  lockDown(library);
  // A piece is handed one of these, and could reach the class through it.
  freezeDeeply(TrialBoard);

  function load(roots: string[], offered: object): Work {
    dice = new Dice(0);
    const exportsOf = link(modules, offered);
    roots.forEach(exportsOf);
    const known = new Map<unknown, unknown>();
    const work: Work = {
      get<Export>(file: string, name: string) {
        const value = exportsOf(file)[name];
        if (Object(value) === value) return value as Export;
        return fail({
          headline: `${file} does not export ${name}`,
          advice: `The checks look for it by that name, with export in front.`,
        });
      },
      exportsOf,
      afresh() {
        // What the files print as they load has been shown once already.
        const before = mayPrint;
        mayPrint = false;
        const fresh = load(roots, offered);
        mayPrint = before;
        return fresh;
      },
      once<Result>(compute: (work: Work) => Result) {
        if (!known.has(compute)) known.set(compute, compute(work));
        return known.get(compute) as Result;
      },
      syntax: () => work.once(askForSyntax),
      typeErrors: () => send({ type: 'typeErrors' }),
      typeErrorsIn: (code) => send({ type: 'typeErrorsIn', code }),
    };
    return work;
  }
  const askForSyntax = (): SyntaxNode[] => send({ type: 'syntax' });

  function run(id: string, roots: string): void {
    const { checks, withheld = [], reveal, shapes } = exercises[id];
    let work: Work;
    try {
      work = load(JSON.parse(roots), without(withheld, library));
    } catch (error) {
      return send({ type: 'notLoaded', thrown: describe(error) });
    }
    for (const check of checks) send(resultOf(check, work));
    try {
      send({ type: 'extras', reveal: reveal?.(work), shapes: shapes?.(work) });
    } catch {
      // A check has already said what is wrong with the answer.
    }
  }

  return { define: (path, module) => void modules.set(path, module), run };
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

function resultOf(check: Check, work: Work): Message {
  try {
    check.run(work);
    return { type: 'check' };
  } catch (error) {
    if (!(error instanceof Failed)) {
      const thrown = describe(error);
      const failure = { headline: `The code threw ${thrown.text}` };
      return { type: 'check', failure, thrown };
    }
    const { headline, picture, advice, place, scene, cause } = error.failure;
    return {
      type: 'check',
      failure: {
        headline: headline.slice(0, longestText),
        picture,
        advice: advice?.slice(0, longestText),
        place: place && { file: place.file, line: place.line },
        scene,
      },
      thrown: cause === undefined ? undefined : describe(cause),
    };
  }
}

function describe(error: unknown): Thrown {
  try {
    const stack = error instanceof Error ? String(error.stack) : '';
    return {
      text: show(error).slice(0, longestText),
      stack: stack.slice(0, 4000),
    };
  } catch {
    return { text: 'something that cannot be shown', stack: '' };
  }
}
