import type ts from 'typescript';
import {
  answerFiles,
  filesProblem,
  rootsOf,
  sameFiles,
  usedFiles,
} from './answerFiles';
import { isAttempt } from './isAttempt';
import { Compiler, studentFilesOf } from './compiler/Compiler';
import { syntaxFingerprint, parse } from './compiler/syntax';
import { parses, typeErrors } from './compiler/typeErrors';
import type { Course, Exercise, Files } from './Course';
import { marksFor } from './marks';
import { Memo } from './Memo';
import { Revision } from './fixes/Revision';
import { noStarterInfo, starterInfoOf } from './fixes/StarterInfo';
import { Search } from './fixes/Search';
import { strayNotes, withCircle } from './notes';
import { projectFacts } from './project/projectFacts';
import { isStackOverflow } from './sandbox/Engine';
import { Runner } from './sandbox/Runner';
import { trapNotes } from './traps';
import { skipped, stoppedVerdict } from './Verdict';
import type { Findings, JudgedFix, TypeProblem, Verdict } from './Verdict';
import { whyAnswer, withoutWhyAnswer } from './why';

/** Files that have been through the compiler, and have not yet run. */
interface Answer {
  files: Files;
  program: ts.Program;
  errors: TypeProblem[];
  isUntouched: boolean;
}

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
    const typed = this.compile(exercise, files);
    if (typed.isUntouched) return this.run(exercise, typed);
    // What compiles can only lack an export, and may not even need it.
    const verdict =
      typed.errors.length === 0 && (await this.run(exercise, typed));
    if (verdict && (verdict.status === 'passed' || exercise.isProject)) {
      return verdict;
    }

    const roots = rootsOf(exercise, files);
    const starterInfo = exercise.isProject
      ? noStarterInfo
      : starterInfoOf(this.compiler, exercise);
    const revision = new Search(this.compiler, roots, starterInfo).run(
      Revision.of(files),
    );
    if (!revision) return verdict || this.run(exercise, typed);

    const copy = await this.run(
      exercise,
      this.compile(exercise, revision.files),
    );
    const { status, typeErrors } = copy;
    const fix: JudgedFix = { ...revision.toFix(), status, typeErrors };
    const why = whyAnswer(usedFiles(exercise, files));
    const fixed: Verdict = {
      ...copy,
      status: 'failed',
      typeErrors: typed.errors,
      fix,
      why,
    };
    const marks = marksFor(exercise, fixed);
    if (exercise.points > 0) fix.marks = marks;
    return verdict && marksFor(exercise, verdict) > marks ? verdict : fixed;
  }

  private compile(exercise: Exercise, files: Files): Answer {
    const program = this.compiler.open(files, rootsOf(exercise, files));
    const errors = typeErrors(program, files);
    return {
      files,
      program,
      errors,
      // A project begins with a plan, which is only comments.
      isUntouched: exercise.isProject
        ? sameFiles(files, exercise.starter)
        : isStarter(exercise, program),
    };
  }

  private async run(exercise: Exercise, answer: Answer): Promise<Verdict> {
    const { files, program, errors, isUntouched } = answer;
    const codes = errors.map(({ code }) => code);
    const found = exercise.isProject
      ? await projectFacts(this.runner, exercise, files, program, codes)
      : await this.runner.run(exercise, files, codes);
    const findings = parses(program) ? found : withoutFailures(found);
    const { error, checks } = findings;
    const passed =
      errors.length === 0 &&
      !error &&
      checks.every(({ status }) => status === 'passed');
    const attempted =
      !passed && parses(program) && isAttempt(exercise, program, findings);
    const notes = [
      ...(findings.notes ?? []),
      ...(passed || !parses(program) ? [] : trapNotes(program)),
      ...strayNotes(exercise, files),
    ];
    return {
      id: exercise.id,
      status: isUntouched ? 'untouched' : passed ? 'passed' : 'failed',
      typeErrors: errors,
      ...findings,
      ...(attempted && { isAttempt: true }),
      ...(error && { error: withCircle(error, program) }),
      ...(notes.length > 0 && { notes }),
      why: whyAnswer(usedFiles(exercise, files)),
    };
  }
}

const starterPrints = new Memo<string>(100);

/** Of predictions only the values count, whatever types they are given. */
function isStarter(exercise: Exercise, program: ts.Program): boolean {
  const { starter, predictions } = exercise;
  return [...studentFilesOf(program)].every(([path, source]) => {
    if (!(path in starter)) return false;
    const text = withoutWhyAnswer(starter[path]);
    if (!parses(program)) return source.text.trimEnd() === text.trimEnd();
    const hasTypes = !predictions;
    const given = starterPrints.get([text, hasTypes], () =>
      syntaxFingerprint(parse(text), hasTypes),
    );
    return syntaxFingerprint(source, hasTypes) === given;
  });
}

/**
 * Code that does not parse runs as the compiler guessed it. What passes keeps
 * its marks, but a failure may be the guess's, and is not the student's.
 */
function withoutFailures({ checks, output }: Findings): Findings {
  return {
    checks: checks.map((check) =>
      check.status === 'passed' ? check : skipped(check.name),
    ),
    output,
  };
}
