// What a verdict says of an answer's files, apart from errors and checks.
import type ts from 'typescript';
import { importsOf, usedFiles } from './answerFiles';
import { emit } from './compiler/emit';
import type { Exercise, Files } from './Course';
import type { RunError } from './Verdict';

const mostNamed = 5;

export function strayNotes(exercise: Exercise, files: Files): string[] {
  const used = usedFiles(exercise, files);
  const strays = Object.keys(files).filter((path) => !(path in used));
  const notes = strays
    .slice(0, mostNamed)
    .map((path) => `${path} was left out, because nothing imports it.`);
  const more = strays.length - mostNamed;
  return more > 0 ? [...notes, `So were ${more} more.`] : notes;
}

/** What is thrown when a file uses another that has not finished loading. */
const notReady =
  /parent class|not initialized|undefined|not a (function|constructor)/;

/** The same error, with its cause if the files import in a circle. */
export function withCircle(error: RunError, program: ts.Program): RunError {
  if (error.kind !== 'throw' || !notReady.test(error.message)) return error;
  // In the JavaScript, since an import of types alone is gone from that.
  const compiled = [...emit(program)].map(([path, { code }]) => [path, code]);
  const circle = circleIn(Object.fromEntries(compiled));
  if (!circle) return error;
  const who =
    circle.length === 1
      ? `${circle[0]} imports itself`
      : `${circle.slice(0, -1).join(', ')} and ${circle.at(-1)} import each other`;
  const message = `${who}, so some code runs before what it needs is ready. Take one import out. ${error.message}`;
  return { ...error, message };
}

function circleIn(files: Files): string[] | undefined {
  const visited = new Set<string>();
  const from = (path: string, trail: string[]): string[] | undefined => {
    if (trail.includes(path)) return trail.slice(trail.indexOf(path));
    if (visited.has(path)) return;
    visited.add(path);
    const others = importsOf(files, path);
    return others.map((other) => from(other, [...trail, path])).find(Boolean);
  };
  return Object.keys(files)
    .sort()
    .map((path) => from(path, []))
    .find(Boolean);
}
