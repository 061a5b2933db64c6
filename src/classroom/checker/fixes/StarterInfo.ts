import type ts from 'typescript';
import { studentFilesOf } from '../compiler/Compiler';
import type { Compiler } from '../compiler/Compiler';
import { exportedNames } from '../compiler/declarations';
import { semanticErrors, wordsOf } from '../compiler/typeErrors';
import type { Exercise } from '../Course';
import { lineAt } from '../lines';
import { wordsIn } from './tokens';

/** What a fix may know of an exercise. None of it is from the solution. */
export interface StarterInfo {
  /** The starter's own errors, by `faultOf`. Those are for the student. */
  faults: string[];
  /** What the checks may ask each file to export. */
  exports: Record<string, string[]>;
  starterWords: string[];
  /** Words that no fix of a type error may add. */
  unmended: string[];
  /** What a prediction may be. */
  choices: unknown[];
}

export const noStarterInfo: StarterInfo = {
  faults: [],
  exports: {},
  starterWords: [],
  unmended: [],
  choices: [],
};

/** A class that lacks a member may have got it, under a misspelt name. */
const lacksMember = [2420, 2515, 2654];

const byExercise = new WeakMap<Exercise, StarterInfo>();

export function starterInfoOf(
  compiler: Compiler,
  exercise: Exercise,
): StarterInfo {
  const known = byExercise.get(exercise);
  if (known) return known;
  const { starter, unmended = [], predictions = [] } = exercise;
  const program = compiler.open(starter, Object.keys(starter));
  const info: StarterInfo = {
    faults: [],
    exports: {},
    starterWords: [],
    unmended,
    choices: predictions.flatMap(({ choices }) => choices),
  };
  for (const [path, source] of studentFilesOf(program)) {
    const syntax = program.getSyntacticDiagnostics(source);
    const errors = syntax.length > 0 ? syntax : semanticErrors(program, source);
    info.faults.push(
      ...errors.filter(({ code }) => !lacksMember.includes(code)).map(faultOf),
    );
    info.exports[path] = [
      ...exportedNames(program.getTypeChecker(), source),
      ...(exercise.judging.exports?.[path] ?? []),
    ];
    info.starterWords.push(...wordsIn(source.text));
  }
  byExercise.set(exercise, info);
  return info;
}

/** The same for an error wherever its line has moved to. */
export function faultOf(error: ts.Diagnostic): string {
  const { file, start = 0 } = error;
  const line = file?.text.split('\n')[lineAt(file.text, start)];
  return `${wordsOf(error)} ${line?.trim()}`;
}
