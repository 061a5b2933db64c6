import { usedFiles } from '../checker/answerFiles';
import type { Exercise, Files } from '../checker/Course';
import { withoutWhyAnswer } from '../checker/why';
import { fingerprint } from './fingerprint';
import { releasedStarters } from './releasedStarters';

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

/**
 * Is there more to these files than a starter, with other comments? `began`
 * is the fingerprint of the starter that the student was given, if it is known.
 */
export function hasOwnCode(
  files: Files,
  exercise: Pick<Exercise, 'id' | 'starter'>,
  began?: string,
): boolean {
  const answer = usedFiles(exercise, { ...exercise.starter, ...files });
  const starters = [
    exerciseFingerprint(exercise),
    codeFingerprint({}),
    began,
    ...(releasedStarters[exercise.id] ?? []),
  ];
  return ![answer, files].some((f) => starters.includes(codeFingerprint(f)));
}

/** A file with no code in it does not count. */
function codeFingerprint(files: Files): string {
  const codes = Object.keys(files)
    .sort()
    .map((path) => [path, essentialCode(files[path])])
    .filter(([, code]) => code !== '');
  return fingerprint(JSON.stringify(codes));
}

/** Without comments, or anything that a formatter may change. */
function essentialCode(text: string): string {
  return withoutWhyAnswer(text)
    .replace(stringOrComment, '$1')
    .replace(/[\s;]+/g, '')
    .replace(/,(?=[)\]}])/g, '')
    .replaceAll('"', "'");
}
