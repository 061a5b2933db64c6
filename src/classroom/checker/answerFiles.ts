import { isClutter } from './clutter';
import type { Exercise, Files } from './Course';
import { limits, projectLimits } from './limits';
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

type Started = Pick<Exercise, 'starter' | 'isProject'>;

export function isTestFile(path: string): boolean {
  return path.endsWith('.test.ts');
}

/** Those that must keep their names. Of a project's, only the first must. */
export function requiredFiles({ starter, isProject }: Started): Files {
  const entries = Object.entries(starter);
  return isProject ? Object.fromEntries(entries.slice(0, 1)) : starter;
}

/** Saved work as an answer. What a project has deleted stays deleted. */
export function withStarter(exercise: Started, saved: Files = {}): Files {
  if (Object.keys(saved).length === 0) return { ...exercise.starter };
  return { ...requiredFiles(exercise), ...saved };
}

/** The files that count even if nothing imports them, the main one first. */
export function rootsOf(exercise: Started, files: Files): string[] {
  const own = exercise.isProject ? files : {};
  return Object.keys({ ...requiredFiles(exercise), ...own });
}

/** The roots, and the files that they import. The rest are strays. */
export function usedFiles(exercise: Started, files: Files): Files {
  const roots = rootsOf(exercise, files);
  const paths = new Set(roots.filter((path) => path in files));
  for (const path of paths) {
    for (const other of importsOf(files, path)) paths.add(other);
  }
  return Object.fromEntries([...paths].map((path) => [path, files[path]]));
}

/** A comment, or an import, whose group is the name that it imports from. */
export const commentOrImport =
  /\/\/.*|\/\*[^]*?\*\/|\b(?:from|import|require)[\s(]*['"](.*?)['"]/g;

/** The files that one of them names in an import. */
export function importsOf(files: Files, path: string): string[] {
  const found = withoutWhyAnswer(files[path]).matchAll(commentOrImport);
  return [...found].flatMap(
    ([, name = '']) => resolveImport(path, name, (each) => each in files) ?? [],
  );
}

/** Why these files cannot be checked, if they cannot. */
export function filesProblem(
  exercise: Started,
  files: Files,
): string | undefined {
  const paths = Object.keys(usedFiles(exercise, files));
  const required = Object.keys(requiredFiles(exercise));
  const missing = required.find((path) => !(path in files));
  if (missing) {
    return `${missing} is missing. Was it renamed or moved? Capital letters count.`;
  }
  if (paths.length > limits.files) {
    const what = exercise.isProject ? 'A project' : 'An exercise';
    return `There are ${paths.length} .ts files. ${what} may have ${limits.files}.`;
  }
  const long = paths.find(
    (path) => codeLength(files[path]) > limits.fileCharacters,
  );
  if (long) {
    return `${long} is too long. A file may have ${limits.fileCharacters} characters.`;
  }
  const total = paths.reduce((sum, path) => sum + codeLength(files[path]), 0);
  if (exercise.isProject && total > projectLimits.characters) {
    return `The files have ${total} characters in all. A project may have ${projectLimits.characters}.`;
  }
}

/** However long a "why" answer is, it takes no room from the code. */
function codeLength(text: string): number {
  const code = withoutWhyAnswer(text);
  return (code === text ? code : code.trimEnd()).length;
}
