// The files of an exercise's folder, as its author works on them.
import { isAnswerFile } from '../../checker/answerFiles';
import type { Files } from '../../checker/Course';
import { InputError } from '../InputError';
import { isPicture } from './pictureFiles';
import { isProjectFolder } from './project';
import { sortFiles } from './sortFiles';

const halves = ['starter/', 'solution/'];
const single = [
  'hints.md',
  'explanation.md',
  'rubric.md',
  'examples.ts',
  'checks.ts',
  'answers.ts',
];

/** The task, the starter, the solution, and then all other text. */
export function inOrder(folder: Files): Files {
  const order = ['README', ...halves, ''];
  const texts = Object.entries(folder).filter(([path]) => !isPicture(path));
  return sortFiles(Object.fromEntries(texts), (path) =>
    order.findIndex((start) => path.startsWith(start)),
  );
}

/**
 * Adds a file, or renames the one at the path `old`, or removes that if there
 * is no name. A file of code is in the starter and in the solution alike.
 */
export function withFile(folder: Files, name: string, old?: string): Files {
  if (old === 'README.md') {
    throw new InputError('README.md is the task, and keeps its name.');
  }
  const sides = isProjectFolder(folder) ? ['starter/'] : halves;
  const pathsOf = (file: string): string[] =>
    single.includes(file) ? [file] : sides.map((side) => side + file);
  const from = old ? pathsOf(old.replace(/^(starter|solution)\//, '')) : [];
  if (old && !from.includes(old)) from.splice(0, 2, old);
  const kept = Object.entries(folder).filter(([path]) => !from.includes(path));
  if (old && !name) return Object.fromEntries(kept);
  if (!single.includes(name) && !isAnswerFile(name)) {
    throw new InputError('The name of a file of code ends in .ts.');
  }
  const to = pathsOf(name);
  if (kept.some(([path]) => to.includes(path))) {
    throw new InputError(`There is a ${name} already.`);
  }
  if (to.length < from.length) {
    throw new InputError(`${name} is not a name for a student's file.`);
  }
  const texts = to.map((path, i) => [
    path,
    folder[from[i]] ?? folder[from[0]] ?? '',
  ]);
  return Object.fromEntries([...kept, ...texts]);
}
