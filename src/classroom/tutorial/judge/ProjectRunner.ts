import type { Place } from '../../../contract/Failure';
import { Memo } from '../../checker/Memo';
import { Engine } from '../../checker/sandbox/Engine';
import type { Stop } from '../../checker/sandbox/Engine';
import type { Thrown } from '../../checker/sandbox/messages';
import { placeOf } from '../../checker/sandbox/Scoresheet';
import { stopReason } from '../../checker/Verdict';
import type { GoalFailure, TestFailure } from '../StepVerdict';
import type { CompiledProject } from './CompiledProject';
import { pageEntry } from './fake/messages';
import type { CodeName, ProjectJob, ProjectMessage } from './fake/messages';

/** For each goal, test and frame. The tutorial's own need a third of it. */
const mostSteps = 1_000_000;

/** All that happened in one run. */
export interface RunLog {
  passed: number;
  testFailures: TestFailure[];
  printed: string[];
  /** What the code needed that the sandbox lacks. */
  gaps: string[];
  /** What ended it early: an unmet goal, an error, or a limit. */
  failure?: GoalFailure & { about?: CodeName };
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

/** Runs a project's specs and goals in the sandbox. Await each in turn. */
export class ProjectRunner {
  private engine?: Engine;
  private readonly specRuns = new Memo<Promise<RunLog>>(100);

  constructor(private readonly script: string) {}

  /** Sets aside each file that the sandbox refuses, so that the rest can run. */
  async load(project: CompiledProject): Promise<void> {
    for (;;) {
      const { failure } = await this.run(project, { task: 'nothing' });
      if (!failure?.place || !project.setAside(failure.place, failure)) return;
    }
  }

  runSpec(project: CompiledProject, path: string): Promise<RunLog> {
    const texts = project.outline.specs[path].map((at) => project.files[at]);
    return this.specRuns.get([path, texts], () =>
      this.run(project, { task: 'spec', path }),
    );
  }

  async run(project: CompiledProject, job: ProjectJob): Promise<RunLog> {
    if (!this.engine || this.engine.isSpent) {
      this.engine = await Engine.start(this.script);
    }
    const { engine } = this;
    const log: RunLog = { passed: 0, testFailures: [], printed: [], gaps: [] };
    let hasPlayed = false;
    const explain = (stop: Stop): GoalFailure => {
      const gap = stop.thrown && gapIn(stop.thrown);
      if (gap) log.gaps.push(gap);
      return failureOf(stop, project);
    };
    const listen = (message: ProjectMessage): void => {
      if (message.type === 'progress') {
        hasPlayed = true;
        engine.allow(mostSteps);
      }
      if (message.type === 'print')
        log.printed.push(message.text.slice(0, 400));
      if (message.type === 'gap') log.gaps.push(message.name);
      if (message.type === 'unmet') log.failure = message.failure;
      if (message.type !== 'test') return;
      const { name, thrown } = message;
      if (!thrown) return void log.passed++;
      log.testFailures.push({ name, ...explain({ kind: 'throw', thrown }) });
    };
    const json = JSON.stringify(project.outline);
    const briefing = { json, modules: project.modules };
    const stop = engine.run(job, new Map(), listen, mostSteps, briefing);
    if (stop) log.failure = explain(stop);
    if (hasPlayed && project.usesPromises) log.gaps.push('promises');
    return log;
  }
}

function failureOf(
  { kind, thrown }: Stop,
  { files, modules }: CompiledProject,
): GoalFailure {
  let message =
    'Stopped: it went on too long. Is there a loop that never ends?';
  if (kind === 'recursion' || kind === 'memory') message = stopReason(kind);
  if (kind === 'throw') message = `${thrown?.text}`.slice(0, 600);
  for (const [ours, usual] of usualWords)
    message = message.replace(ours, usual);

  const place = placeOf(thrown, modules);
  if (!place) return { message };
  const line = files[place.file].split('\n')[place.line - 1];
  return { message: withCallee(message, line), place: readersPlace(place) };
}

function readersPlace({ file, line }: Place): Place {
  return { file: file === pageEntry ? 'index.html' : file, line };
}

/** Once the types are right, these can only be the sandbox's own fault. */
function gapIn({ text, stack }: Thrown): string | undefined {
  const name = /^ReferenceError: '?(\w+)'? is not defined/.exec(text)?.[1];
  const isCalledByReader = /^\s*at .*\(checks:[^]*\/work\//.test(stack);
  const isLost =
    isCalledByReader && /^TypeError: (not a|cannot read)/.test(text);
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
