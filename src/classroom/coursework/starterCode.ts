import type { Exercise, Files } from '../checker/Course';
import { withoutWhyAnswer } from '../checker/why';
import { fingerprint } from './fingerprint';

const stringOrComment =
  /('(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`)|\/\/.*|\/\*[^]*?\*\//g;

/**
 * Changes when the starter's code does, and not with its comments or layout.
 * It is stored with students' work, so the way it is made must never change.
 */
export function exerciseFingerprint({
  starter,
}: Pick<Exercise, 'starter'>): string {
  return codeFingerprint(starter);
}

/** The same for an answer. A file with no code in it does not count. */
export function codeFingerprint(files: Files): string {
  const codes = Object.keys(files)
    .sort()
    .map((path) => [path, essentialCode(files[path])])
    .filter(([, code]) => code !== '');
  return fingerprint(JSON.stringify(codes));
}

/** Without comments, or anything that a formatter may change. */
export function essentialCode(text: string): string {
  return withoutWhyAnswer(text)
    .replace(stringOrComment, '$1')
    .replace(/[\s;]+/g, '')
    .replace(/,(?=[)\]}])/g, '')
    .replaceAll('"', "'");
}
