import { isAnswerFile } from '../../checker/answerFiles';
import type { Exercise } from '../../checker/Course';
import { whyQuestion } from '../../checker/why';
import { utf8Text } from '../../coursework/utf8Text';
import {
  handInFrom,
  handInLimits,
  manifestName,
  readHandIn,
} from '../../coursework/handIn';
import type { HandIn } from '../../coursework/handIn';
import { InputError } from '../../coursework/InputError';
import type { LazyFile } from '../../coursework/zip';
import type { Lab } from './Lab';

/**
 * Every exercise of this site, begun or not, and also any work that came
 * from a site with other exercises: a hand-in is the student's whole copy.
 */
export function allWork(lab: Lab): HandIn['exercises'] {
  const all = Object.fromEntries(
    [...lab.notebook.work].filter(([id]) => !/^\d+-practice-/.test(id)),
  );
  for (const exercise of lab.exercises) {
    const changedAt = lab.notebook.work.get(exercise.id)?.changedAt ?? 0;
    all[exercise.id] = { files: lab.files(exercise), changedAt };
  }
  return all;
}

/** Reads a hand-in's zip, its unpacked folder, or the files of that folder. */
export async function handInAmong(
  files: LazyFile[],
  exercises: Exercise[],
): Promise<HandIn> {
  const [first] = files;
  if (files.length === 1 && !/\.(ts|json)$/.test(first.path)) {
    if (first.size > handInLimits.zipBytes) {
      throw new InputError('This is too big to be a hand-in.');
    }
    return readHandIn(await first.read());
  }
  const placed = files.map((file) => inItsFolder(file, exercises));
  const handIn = await handInFrom(await Promise.all(placed));
  if (Object.keys(handIn.exercises).length > 0) return handIn;
  throw new InputError(
    `There are no answers beside ${manifestName}. Choose the whole folder.`,
  );
}

/** A file that was chosen by itself has lost the name of its exercise. */
async function inItsFolder(
  file: LazyFile,
  exercises: Exercise[],
): Promise<LazyFile> {
  const { path, size } = file;
  if (path.includes('/') || !isAnswerFile(path)) return file;
  let fitting = exercises.filter(({ starter }) => path in starter);
  if (fitting.length > 1 && size <= handInLimits.fileBytes) {
    const text = utf8Text(await file.read());
    fitting = fitting.filter(({ why }) => whyQuestion({ text }) === why);
  }
  if (fitting.length === 1) {
    return { ...file, path: `exercises/${fitting[0].id}/${path}` };
  }
  throw new InputError(
    `It is not clear which exercise ${path} is for. Choose the whole folder.`,
  );
}
