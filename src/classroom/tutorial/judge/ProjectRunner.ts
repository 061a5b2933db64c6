import type { Transpiled } from '../../checker/compiler/transpile';
import type { Files } from '../../checker/Course';
import { limits } from '../../checker/limits';
import { Memo } from '../../checker/Memo';
import { Engine } from '../../checker/sandbox/Engine';
import type { Stop } from '../../checker/sandbox/Engine';
import type { Thrown } from '../../checker/sandbox/messages';
import { placeOf } from '../../checker/sandbox/Scoresheet';
import { stopReason } from '../../checker/Verdict';
import { entry } from './markup';
import { modulesFrom } from './modulesFrom';
import type { PageRequest, Sight, Said } from './fake/messages';

/** All that was heard while one file ran. */
export interface RunLog {
  passed: number;
  failures: string[];
  printed: string[];
  moments: Sight[];
  looks: string[];
  seeds: number[];
  numbers: Record<string, string>;
  /** What the code needed that the sandbox lacks. */
  gaps: string[];
  /** What stopped it, if anything did. */
  error?: string;
}

/** The tutorial quotes what Chrome and Node say. */
const usualWords: [RegExp, string][] = [
  [
    /cannot read property ('.*') of (\w+)/,
    'Cannot read properties of $2 (reading $1)',
  ],
  [/(\S+) is not initialized/, "Cannot access '$1' before initialization"],
  [/^\w+: stack overflow/, 'RangeError: Maximum call stack size exceeded'],
];

/** Runs a project's page or one of its specs in the sandbox. */
export class ProjectRunner {
  private engine?: Engine;
  private readonly known = new Memo<Promise<RunLog>>(300);

  constructor(private readonly script: string) {}

  /** One at a time: await each before asking for the next. */
  run(files: Files, job: PageRequest): Promise<RunLog> {
    const modules = modulesFrom(job.path, files);
    const texts = [...modules.keys()].map((path) => files[path]);
    return this.known.get([job, texts], () => this.record(files, modules, job));
  }

  private async record(
    files: Files,
    modules: Map<string, Transpiled>,
    job: PageRequest,
  ): Promise<RunLog> {
    const heard: RunLog = {
      ...{ passed: 0, failures: [], printed: [], gaps: [] },
      ...{ moments: [], looks: [], seeds: [], numbers: {} },
    };
    const explain = ({ kind, thrown }: Stop): string => {
      const gap = thrown && gapIn(thrown);
      if (gap) heard.gaps.push(gap);
      const words = kind === 'throw' ? `${thrown?.text}` : stopReason(kind);
      const usual = usualWords.reduce((all, by) => all.replace(...by), words);
      const place = placeOf(thrown, modules);
      if (!place) return usual.slice(0, 600);
      const { file, line } = place;
      const named = withCallee(usual, files[file].split('\n')[line - 1]);
      return `${file.replace(entry, 'index.html')}:${line}: ${named.slice(0, 600)}`;
    };
    const listen = (said: Said): void => {
      if (said.type === 'print') heard.printed.push(said.text.slice(0, 400));
      if (said.type === 'moment') heard.moments.push(said.moment);
      // Each test and each moment has the whole allowance of steps.
      if (said.type === 'moment' || said.type === 'test') {
        this.engine?.allow(limits.steps);
      }
      if (said.type === 'looks') heard.looks = said.looks;
      if (said.type === 'seed') heard.seeds.push(said.seed);
      if (said.type === 'numbers') heard.numbers[said.name] = said.values;
      if (said.type === 'gap') heard.gaps.push(said.name);
      if (said.type !== 'test') return;
      if (!said.thrown) return void heard.passed++;
      const words = explain({ kind: 'throw', thrown: said.thrown });
      heard.failures.push(`● ${said.name}\n${words}`);
    };

    const all = [...modules.values()];
    const fault = all.find((module) => module.fault)?.fault;
    if (fault) return { ...heard, error: fault.replace(entry, 'index.html') };
    if (all.some(({ code }) => /\basync\s*[\w(]|\bPromise\./.test(code))) {
      heard.gaps.push('promises');
    }
    if (!this.engine || this.engine.isSpent) {
      this.engine = await Engine.start(this.script);
    }
    const stop = this.engine.run(job, modules, listen);
    return { ...heard, error: stop && explain(stop) };
  }
}

/** Once the types are right, these can only be the sandbox's own fault. */
function gapIn({ text, stack }: Thrown): string | undefined {
  const name = /^ReferenceError: '?(\w+)'? is not defined/.exec(text)?.[1];
  const isInside = /^\s*at .*\(checks:/.test(stack);
  const isLost = isInside && /^TypeError: (not a|cannot read)/.test(text);
  return name ?? (isLost ? 'a part of jQuery or the page' : undefined);
}

/** QuickJS does not say what was not a function. A line of one call does. */
function withCallee(words: string, line = ''): string {
  const calls = line
    .match(/[\w$.]+(?=\()/g)
    ?.filter((name) => !/^expect$|^\.(not\.)?to[A-Z]/.test(name));
  if (calls?.length !== 1) return words;
  return words.replace(
    /(?<=^TypeError: )(?=not a function)/,
    () => `${calls[0]} is `,
  );
}
