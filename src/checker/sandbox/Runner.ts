import { workOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { emit } from '../compiler/emit';
import { syntaxOf } from '../compiler/syntax';
import type { Course, Exercise, Files } from '../curriculum';
import type { Findings } from '../Verdict';
import { Engine } from './Engine';
import { Scoresheet } from './Scoresheet';

/** No answer has a file of this name: see isAnswerFile. */
const probePath = '.probe.ts';

/** Runs an exercise's checks on an answer, and answers their questions. */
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

  /** How many steps the last run took, to the nearest ten thousand. */
  get steps(): number {
    return this.engine.steps;
  }

  /** `errorCodes` are the numbers of the answer's type errors. */
  async run(
    exercise: Exercise,
    files: Files,
    errorCodes: number[],
  ): Promise<Findings> {
    if (this.engine.isSpent) {
      this.engine = await Engine.start(this.course.scripts.sandbox);
    }
    const roots = Object.keys(exercise.starter);
    const modules = emit(this.compiler.open(files, roots));
    const sheet = new Scoresheet(exercise, modules);
    const stop = this.engine.run(exercise.id, roots, modules, (message) => {
      switch (message.type) {
        case 'syntax':
          return syntaxOf(this.compiler.open(files, roots));
        case 'typeErrors':
          return errorCodes;
        case 'typeErrorsIn':
          return this.probe(files, roots, message.code);
        default:
          return sheet.hear(message);
      }
    });
    if (stop) sheet.stop(stop);
    return sheet.findings();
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
}
