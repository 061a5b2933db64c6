import { answerFiles, filesProblem } from './answerFiles';
import { complete, describeCompletion, hover } from './compiler/assist';
import type { Completion, Cursor, Description, Hover } from './compiler/assist';
import { Compiler, workOf } from './compiler/Compiler';
import { emit } from './compiler/emit';
import { fingerprint, parse, syntaxOf } from './compiler/syntax';
import { typeErrors } from './compiler/typeErrors';
import type { Course, Exercise, Files } from './curriculum';
import { guestScript } from './guest/guestScript';
import { Engine, isStackOverflow } from './sandbox/Engine';
import { Scoresheet } from './sandbox/Scoresheet';
import { stoppedVerdict } from './Verdict';
import type { Verdict } from './Verdict';
import { whyAnswer } from './why';

/** No answer has a file of this name: see isAnswerFile. */
const probePath = '.probe.ts';

/**
 * The compiler and the sandbox, kept warm. It belongs in a worker, behind a
 * CheckerClient, because only from outside can everything be stopped.
 */
export class Checker {
  private compiler: Compiler;

  static async start(course: Course): Promise<Checker> {
    return new Checker(course, await Engine.start(course.scripts.sandbox));
  }

  private constructor(
    private readonly course: Course,
    private engine: Engine,
  ) {
    this.compiler = new Compiler(course);
    this.compiler.open({}, []).getTypeChecker();
  }

  /** How many steps the last check took, to the nearest ten thousand. */
  get steps(): number {
    return this.engine.steps;
  }

  /** Rejects only for a fault of the checker's own. */
  async check(id: string, given: Files): Promise<Verdict> {
    const exercise = this.exercise(id);
    const files = answerFiles(given);
    const refuse = (message: string): Verdict =>
      stoppedVerdict(exercise, files, { kind: 'files', message });
    const problem = filesProblem(exercise, files);
    if (problem) return refuse(problem);
    if (this.engine.isSpent) {
      this.engine = await Engine.start(this.course.scripts.sandbox);
    }
    try {
      return this.judge(exercise, files);
    } catch (error) {
      // The compiler was cut off half way, and cannot be trusted again.
      this.compiler = new Compiler(this.course);
      if (!isStackOverflow(error)) throw error;
      return refuse('The code is nested too deeply for the compiler.');
    }
  }

  /** `answers` are files by exercise id. */
  guestScript(answers: Record<string, Files>): string {
    return guestScript(
      this.compiler,
      this.course.scripts.guest,
      Object.entries(answers).map(([id, files]) => [this.exercise(id), files]),
    );
  }

  complete(cursor: Cursor): Completion[] {
    return complete(this.compiler, cursor);
  }

  describeCompletion(cursor: Cursor, name: string): Description | undefined {
    return describeCompletion(this.compiler, cursor, name);
  }

  hover(cursor: Cursor): Hover | undefined {
    return hover(this.compiler, cursor);
  }

  private judge(exercise: Exercise, files: Files): Verdict {
    const { id, starter } = exercise;
    const roots = Object.keys(starter);
    const program = this.compiler.open(files, roots);
    const errors = typeErrors(program, files);
    const modules = emit(program);
    const syntax = syntaxOf(program);
    const isUntouched = [...workOf(program)].every(
      ([path, source]) =>
        path in starter &&
        program.getSyntacticDiagnostics(source).length === 0 &&
        fingerprint(source) === fingerprint(parse(starter[path])),
    );

    const sheet = new Scoresheet(exercise, modules);
    const stop = this.engine.run(id, roots, modules, (message) => {
      switch (message.type) {
        case 'syntax':
          return syntax;
        case 'typeErrors':
          return errors.map(({ code }) => code);
        case 'typeErrorsIn':
          return this.probe(files, roots, message.code);
        default:
          return sheet.hear(message);
      }
    });
    if (stop) sheet.stop(stop);

    const findings = sheet.findings();
    const passed =
      errors.length === 0 &&
      !findings.error &&
      findings.checks.every(({ status }) => status === 'passed');
    const status = isUntouched ? 'untouched' : passed ? 'passed' : 'failed';
    const why = whyAnswer(files);
    return { id, status, typeErrors: errors, ...findings, why };
  }

  private probe(files: Files, roots: string[], code: string): number[] {
    const program = this.compiler.open({ ...files, [probePath]: code }, [
      ...roots,
      probePath,
    ]);
    return program
      .getSemanticDiagnostics(workOf(program).get(probePath))
      .map((diagnostic) => diagnostic.code);
  }

  private exercise(id: string): Exercise {
    const found = this.course.exercises.find((exercise) => exercise.id === id);
    if (!found) throw new Error(`The course has no exercise ${id}.`);
    return found;
  }
}
