import { answerFiles, filesProblem } from './answerFiles';
import { Compiler, workOf } from './compiler/Compiler';
import { fingerprint, parse } from './compiler/syntax';
import { typeErrors } from './compiler/typeErrors';
import type { Course, Exercise, Files } from './curriculum';
import { isStackOverflow } from './sandbox/Engine';
import { Runner } from './sandbox/Runner';
import { stoppedVerdict } from './Verdict';
import type { Verdict } from './Verdict';
import { whyAnswer, withoutWhyAnswer } from './why';

/**
 * The compiler and the sandbox, kept warm. It belongs in a worker, behind a
 * CheckerClient, because only from outside can everything be stopped.
 */
export class Checker {
  static async start(course: Course): Promise<Checker> {
    const compiler = new Compiler(course);
    compiler.open({}, []).getTypeChecker();
    return new Checker(course, compiler, await Runner.start(course, compiler));
  }

  private constructor(
    readonly course: Course,
    readonly compiler: Compiler,
    readonly runner: Runner,
  ) {}

  /** How many steps the last check took, to the nearest ten thousand. */
  get steps(): number {
    return this.runner.steps;
  }

  /** Rejects only for a fault of the checker's own. */
  async check(which: string | Exercise, given: Files): Promise<Verdict> {
    const exercise = this.exercise(which);
    const files = answerFiles(given);
    const refuse = (message: string): Verdict =>
      stoppedVerdict(exercise, files, { kind: 'files', message });
    const problem = filesProblem(exercise, files);
    if (problem) return refuse(problem);
    try {
      return await this.judge(exercise, files);
    } catch (error) {
      this.compiler.restart();
      if (!isStackOverflow(error)) throw error;
      return refuse('The code is nested too deeply for the compiler.');
    }
  }

  /** One of the course's by its id, or any other as it is. */
  exercise(which: string | Exercise): Exercise {
    if (typeof which !== 'string') return which;
    const found = this.course.exercises.find(({ id }) => id === which);
    if (!found) throw new Error(`The course has no exercise ${which}.`);
    return found;
  }

  private async judge(exercise: Exercise, files: Files): Promise<Verdict> {
    const { id, starter } = exercise;
    const program = this.compiler.open(files, Object.keys(starter));
    const errors = typeErrors(program, files);
    const isUntouched = [...workOf(program)].every(
      ([path, source]) =>
        path in starter &&
        program.getSyntacticDiagnostics(source).length === 0 &&
        fingerprint(source) ===
          fingerprint(parse(withoutWhyAnswer(starter[path]))),
    );
    const codes = errors.map(({ code }) => code);
    const findings = await this.runner.run(exercise, files, codes);
    const passed =
      errors.length === 0 &&
      !findings.error &&
      findings.checks.every(({ status }) => status === 'passed');
    const status = isUntouched ? 'untouched' : passed ? 'passed' : 'failed';
    const why = whyAnswer(files);
    return { id, status, typeErrors: errors, ...findings, why };
  }
}
