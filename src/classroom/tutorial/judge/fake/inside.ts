// Runs inside the sandbox: loads a reader's project, and tests or plays it.
import { Dice } from '../../../../game/Dice';
import type { Exports, Module } from '../../../checker/modules';
import { show } from '../../../checker/sandbox/show';
import { linkProject } from '../linkProject';
import { runSpec } from './jest';
import type { PageRequest, Say, Visit } from './messages';
import { FakePage } from './FakePage';

const dicePath = 'src/game/Dice.ts';

/** `makeJquery` is the real jQuery, still to be given its window. */
export function startProject(
  host: (json: string) => string,
  makeJquery: (window: Window) => object,
): { define(path: string, module: Module): void; run(job: string): void } {
  const say: Say = (said) => host(JSON.stringify(said));
  const modules = new Map<string, Module>();
  let printed = 0;
  const log = (...values: unknown[]): void => {
    if (++printed > 100) return;
    say({ type: 'print', text: values.map((each) => show(each)).join(' ') });
  };
  Object.assign(globalThis, { console: new Proxy({}, { get: () => log }) });

  function run(job: string): void {
    const { path, visit }: PageRequest = JSON.parse(job);
    // The same rolls every time, so that the same code is judged the same.
    const dice = new Dice(visit?.time ?? 0);
    Math.random = () => dice.roll(2 ** 32) / 2 ** 32;
    if (visit) return play(path, visit);
    const noJquery = (): never => {
      throw new Error('jQuery needs a page, and a test has none.');
    };
    runSpec(() => linkProject(modules, noJquery)(path), say);
  }

  function play(path: string, visit: Visit): void {
    const page = new FakePage(visit, say);
    let jquery: object | undefined;
    const load = linkProject(
      modules,
      () => (jquery ??= makeJquery(page.window)),
    );
    if (modules.has(dicePath)) fixSeed(load(dicePath), say);
    load(path);
    page.load();
    for (const [key, times] of visit.actions) {
      for (let count = 0; count < times; count++) {
        if (key !== 'wait') page.press(key);
        else for (let frame = 0; frame < 5; frame++) page.clock.pass(100);
      }
      if (key !== 'wait') page.clock.pass(5);
      say({ type: 'moment', moment: page.moment() });
    }
    say({ type: 'looks', looks: [...page.looks] });
    for (const rules of modules.keys()) {
      if (rules.startsWith('src/game/')) tellNumbers(load(rules), say);
    }
  }

  return { define: (path, module) => void modules.set(path, module), run };
}

/** Both games must be dealt the same pieces, wherever they get their seeds. */
function fixSeed(exports: Exports, say: Say): void {
  if (typeof exports.Dice !== 'function') return;
  exports.Dice = class extends (exports.Dice as typeof Dice) {
    constructor(seed: number) {
      super(1);
      say({ type: 'seed', seed: seed >>> 0 });
    }
  };
}

/** No short game reaches every level, so the rules' tables are read whole. */
function tellNumbers(exports: Exports, say: Say): void {
  for (const [name, table] of Object.entries(exports)) {
    try {
      const values =
        typeof table === 'function'
          ? [1, 2, 3, 4, 5, 10, 30].map((n) => `${table(n).toFixed()} for ${n}`)
          : [(table as number).toFixed(2)];
      say({ type: 'numbers', name, values: values.join(', ') });
    } catch {
      // It is a class, or something else that is no table of numbers.
    }
  }
}
