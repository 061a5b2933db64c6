import type { ClassModel } from '../../../diagram/ClassModel';
import { Checker } from '../Checker';
import { readClasses } from '../classes/readClasses';
import { prepare } from '../comparison/prepare';
import type { Prepared } from '../comparison/prepare';
import type { Parts } from '../comparison/record';
import { unreachedLines } from '../comparison/unreached';
import { complete, describeCompletion, hover } from '../compiler/assist';
import type {
  Completion,
  Cursor,
  Description,
  Hover,
} from '../compiler/assist';
import type { Course, Exercise, Files } from '../Course';
import type { Place } from '../../../contract/Failure';
import { playScript } from '../play/playScript';
import type { Verdict } from '../Verdict';

/** All that a CheckerClient may ask of its worker: plain data in and out. */
export class CheckerService {
  static async start(course: Course): Promise<CheckerService> {
    return new CheckerService(await Checker.start(course));
  }

  private constructor(private readonly checker: Checker) {}

  check(which: string | Exercise, files: Files): Promise<Verdict> {
    return this.checker.check(which, files);
  }

  prepare(parts: Parts): Promise<Prepared> {
    return prepare(this.checker, parts);
  }

  unreachedLines(exercise: Exercise, solution: Files): Promise<Place[]> {
    return unreachedLines(this.checker, exercise, solution);
  }

  /** A script that gives these answers to the game's page. */
  playScript(answers: [string | Exercise, Files][]): string {
    const { checker } = this;
    return playScript(
      checker.compiler,
      checker.course.scripts.play,
      answers.map(([which, files]) => [checker.exercise(which), files]),
    );
  }

  /** For a class diagram. The files need not be an exercise's, or compile. */
  classModel(files: Files): ClassModel {
    return readClasses(this.checker.compiler, files);
  }

  complete(cursor: Cursor): Completion[] {
    return complete(this.checker.compiler, cursor);
  }

  describeCompletion(cursor: Cursor, name: string): Description | undefined {
    return describeCompletion(this.checker.compiler, cursor, name);
  }

  hover(cursor: Cursor): Hover | undefined {
    return hover(this.checker.compiler, cursor);
  }
}
