import { rootsOf } from '../answerFiles';
import { structureOf } from '../comparison/structure';
import { studentFilesOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { emit } from '../compiler/emit';
import type { Compiled } from '../compiler/emit';
import { syntaxOf } from '../compiler/syntax';
import { judgingFormat } from '../Course';
import type { Course, Exercise, Files, Judging } from '../Course';
import type { Place } from '../../../contract/Failure';
import { limits } from '../limits';
import type { ProjectPlan, StudentTest } from '../project/ProjectPlan';
import type { Findings, RunError } from '../Verdict';
import { Engine } from './Engine';
import type { Briefing, Modules } from './Engine';
import { withCountedLoops } from './loops';
import { writtenFolder } from './messages';
import type { Job, Message } from './messages';
import { runError, Scoresheet } from './Scoresheet';

/** No answer has a file of this name: see isAnswerFile. */
const probePath = '.probe.ts';
/** After this many checks have run out of steps, the rest are not tried. */
const mostStops = 3;
/** How many times the usual steps an author's job may take. */
const workAllowance = 10;

/** Runs an exercise's checks on an answer, and replies to their requests. */
export class Runner {
  static async start(course: Course, compiler: Compiler): Promise<Runner> {
    const engine = await Engine.start(course.scripts.sandbox);
    return new Runner(course, compiler, engine);
  }

  private constructor(
    private readonly course: Course,
    private readonly compiler: Compiler,
    private engine: Engine,
  ) {}

  /** `errorCodes` are the numbers of the answer's type errors. */
  async run(
    exercise: Pick<
      Exercise,
      'starter' | 'checks' | 'judging' | 'allowance' | 'isProject'
    >,
    files: Files,
    errorCodes: number[],
    project?: ProjectPlan,
  ): Promise<Findings> {
    const engine = await this.usableEngine();
    const briefing = briefingOf(exercise.judging);
    const roots = rootsOf(exercise, files);
    const job: Job = { task: 'check', roots, project };
    const steps = limits.steps * (exercise.allowance ?? 1);
    const modules = emit(this.compiler.open(files, roots));
    const sheet = new Scoresheet(exercise, modules);
    const answer = (message: Message): unknown => {
      switch (message.type) {
        case 'syntax':
          return syntaxOf(this.compiler.open(files, roots));
        case 'structure':
          return structureOf(this.compiler.open(files, roots));
        case 'typeErrors':
          return errorCodes;
        case 'typeErrorsIn':
          return this.probe(files, roots, message.code);
        case 'afresh':
          return engine.allow(steps);
      }
    };
    const listen = (message: Message): unknown =>
      answer(message) ?? sheet.receive(message);

    let stop = engine.run(job, modules, listen, steps, briefing);
    if (stop) sheet.stop(stop);
    for (let n = 1; stop?.kind === 'steps' && n < mostStops; n++) {
      engine.allow(steps);
      stop = engine.resume();
    }
    const findings = sheet.findings();
    const { error } = findings;
    if (error?.kind !== 'steps' || engine.isSpent) return findings;

    const { counted, places } = withCountedLoops(modules);
    let longest: { turns: number; place?: Place } = { ...error, turns: 0 };
    const countTurns = (message: Message): unknown => {
      if (message.type !== 'loop') return answer(message);
      const { turns, index } = message;
      if (turns > longest.turns) longest = { turns, place: places[index] };
    };
    engine.run(job, counted, countTurns, limits.steps, briefing);
    if (longest.place) error.place = longest.place;
    return findings;
  }

  /** Only whether a project's tests all pass within so many steps. */
  async runTests(
    tests: StudentTest[],
    modules: Modules,
    steps: number,
  ): Promise<{ passed: boolean; steps: number }> {
    const engine = await this.usableEngine();
    const project = { tests, pieces: [], games: [] };
    const job: Job = { task: 'check', roots: [], project };
    let passes = 0;
    const listen = (message: Message): void => {
      if (message.type === 'check' && !message.failure) passes += 1;
    };
    engine.run(job, modules, listen, steps);
    return { passed: passes === tests.length, steps: engine.steps };
  }

  /** Any other job: what it works out, or else what stopped it. */
  async work<Result>(
    job: Job,
    modules: Map<string, Compiled>,
    judging?: Judging,
  ): Promise<{ result: Result } | { error: RunError }> {
    const engine = await this.usableEngine();
    let result: unknown;
    const listen = (message: Message): void => {
      if (message.type === 'result') result = message.value;
    };
    const briefing = judging && briefingOf(judging);
    const steps = workAllowance * limits.steps;
    const stop = engine.run(job, modules, listen, steps, briefing);
    return stop
      ? { error: runError(stop, modules, workAllowance) }
      : { result: result as Result };
  }

  private async usableEngine(): Promise<Engine> {
    if (this.engine.isSpent) {
      this.engine = await Engine.start(this.course.scripts.sandbox);
    }
    return this.engine;
  }

  private probe(files: Files, roots: string[], code: string): number[] {
    const program = this.compiler.open({ ...files, [probePath]: code }, [
      ...roots,
      probePath,
    ]);
    return program
      .getSemanticDiagnostics(studentFilesOf(program).get(probePath))
      .map((diagnostic) => diagnostic.code);
  }
}

function briefingOf({ format, written, recording = '' }: Judging): Briefing {
  if (format !== judgingFormat) {
    throw new Error('The exercise was prepared by another release.');
  }
  const modules = Object.entries(written).map(
    ([path, code]) => [writtenFolder + path, { code }] as const,
  );
  return { json: recording, modules: new Map(modules) };
}
