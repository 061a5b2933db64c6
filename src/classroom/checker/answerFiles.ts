import { isClutter } from './clutter';
import type { Exercise, Files } from './Course';
import { limits } from './limits';
import { resolveImport } from './modules';
import { withoutWhyAnswer } from './why';

/**
 * Can this path, inside an exercise's folder, be part of an answer? Such a
 * path stays inside the folder on every system.
 */
export function isAnswerFile(path: string): boolean {
  const isPlain = (part: string): boolean =>
    /^[^.\\:*?"<>|\p{Cc}][^\\:*?"<>|\p{Cc}]*$/u.test(part) &&
    !isClutter(part) &&
    !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(part);
  return (
    path.length <= 200 &&
    path.endsWith('.ts') &&
    !path.endsWith('.d.ts') &&
    path.split('/').every(isPlain)
  );
}

/** The files that count, always in one order, with no BOM and no CRLF. */
export function answerFiles(files: Files): Files {
  const paths = Object.keys(files).filter(isAnswerFile).sort();
  return Object.fromEntries(paths.map((p) => [p, plainLines(files[p])]));
}

export function plainLines(text: string): string {
  return text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
}

export function sameFiles(a: Files, b: Files): boolean {
  return Object.keys({ ...a, ...b }).every((path) => a[path] === b[path]);
}

/** The starter's files, and those that they import. The rest are strays. */
export function usedFiles(
  { starter }: Pick<Exercise, 'starter'>,
  files: Files,
): Files {
  const paths = new Set(Object.keys(starter).filter((path) => path in files));
  for (const path of paths) {
    for (const other of importsOf(files, path)) paths.add(other);
  }
  return Object.fromEntries([...paths].map((path) => [path, files[path]]));
}

/** The files that one of them names in an import. */
export function importsOf(files: Files, path: string): string[] {
  const found = withoutWhyAnswer(files[path]).matchAll(
    /\/\/.*|\/\*[^]*?\*\/|\b(?:from|import|require)[\s(]*['"](.*?)['"]/g,
  );
  return [...found].flatMap(
    ([, name = '']) => resolveImport(path, name, (each) => each in files) ?? [],
  );
}

/** Why these files cannot be checked, if they cannot. */
export function filesProblem(
  exercise: Exercise,
  files: Files,
): string | undefined {
  const paths = Object.keys(usedFiles(exercise, files));
  const missing = Object.keys(exercise.starter).find((p) => !(p in files));
  if (missing) {
    return `${missing} is missing. Was it renamed or moved? Capital letters count.`;
  }
  if (paths.length > limits.files) {
    return `There are ${paths.length} .ts files. An exercise may have ${limits.files}.`;
  }
  const long = paths.find(
    (path) => codeLength(files[path]) > limits.fileCharacters,
  );
  if (long) {
    return `${long} is too long. A file may have ${limits.fileCharacters} characters.`;
  }
}

/** However long a "why" answer is, it takes no room from the code. */
function codeLength(text: string): number {
  const code = withoutWhyAnswer(text);
  return (code === text ? code : code.trimEnd()).length;
}
