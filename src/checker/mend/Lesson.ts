import ts from 'typescript';
import { workOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import type { Exercise } from '../curriculum';
import { exportsOf } from './imports';
import { lineAt, wordsIn } from './tokens';

/** What a mend may know of an exercise. None of it is from the solution. */
export interface Lesson {
  /** The starter's own errors, by `faultOf`. Those are for the student. */
  faults: string[];
  /** What each file of the starter exports, and so the checks may ask for. */
  exports: Record<string, string[]>;
  starterWords: string[];
  /** Words that no mend of a type error may add. */
  unmended: string[];
}

export const noLesson: Lesson = {
  faults: [],
  exports: {},
  starterWords: [],
  unmended: [],
};

/** A class that lacks a member may have got it, under a misspelt name. */
const lacksMember = [2420, 2515, 2654];

const lessons = new WeakMap<Exercise, Lesson>();

export function lessonOf(compiler: Compiler, exercise: Exercise): Lesson {
  const known = lessons.get(exercise);
  if (known) return known;
  const { starter, unmended = [] } = exercise;
  const program = compiler.open(starter, Object.keys(starter));
  const lesson: Lesson = {
    faults: [],
    exports: {},
    starterWords: [],
    unmended,
  };
  for (const [path, source] of workOf(program)) {
    const syntax = program.getSyntacticDiagnostics(source);
    const errors =
      syntax.length > 0 ? syntax : program.getSemanticDiagnostics(source);
    lesson.faults.push(
      ...errors.filter(({ code }) => !lacksMember.includes(code)).map(faultOf),
    );
    lesson.exports[path] = exportsOf(program.getTypeChecker(), source);
    lesson.starterWords.push(...wordsIn(source.text));
  }
  lessons.set(exercise, lesson);
  return lesson;
}

/** The same for an error wherever its line has moved to. */
export function faultOf({
  file,
  start = 0,
  messageText,
}: ts.Diagnostic): string {
  const line = file?.text.split('\n')[lineAt(file.text, start)];
  return `${ts.flattenDiagnosticMessageText(messageText, ' ')} ${line?.trim()}`;
}
