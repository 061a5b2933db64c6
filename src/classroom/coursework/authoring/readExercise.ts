// Makes an exercise from the files of its folder.
import { answerFiles, plainLines } from '../../checker/answerFiles';
import type { Prepared } from '../../checker/comparison/prepare';
import type { Parts } from '../../checker/comparison/record';
import { examplesFile } from '../../checker/comparison/Scope';
import { OverLimit } from '../../checker/worker/WorkerClient';
import type { Answers, Exercise, Files } from '../../checker/Course';
import { limits } from '../../checker/limits';
import { resolveImport } from '../../checker/modules';
import { whyQuestion } from '../../checker/why';
import { InputError } from '../InputError';
import { refuseName } from './ids';
import { withPictures } from './pictureFiles';
import { isProjectFolder, projectParts } from './project';
import { readRubric } from './rubric';
import { sortFiles } from './sortFiles';
import { labelOfId, nameOfId } from '../exerciseId';

/** A CheckerClient is one. An exercise's code runs only in its sandbox. */
export interface Preparer {
  ask(service: 'prepare', parts: Parts): Promise<Prepared>;
}

const usualMinutes = 10;

/** `folder` has paths such as `README.md` and `starter/HeavyT.ts`. */
export async function readExercise(
  id: string,
  folder: Files,
  checker: Preparer,
): Promise<Exercise> {
  refuseName(id, []);
  const refusal = (problem: string): InputError =>
    new InputError(`${id}: ${problem}`);
  const read = (name: string): string => {
    const path = Object.keys(folder).find(
      (each) => each.toLowerCase() === name.toLowerCase(),
    );
    return path ? plainLines(folder[path]) : '';
  };
  const readme = read('README.md');
  const rubric = read('rubric.md');
  const starter = starterIn(folder);
  const given = codeIn(folder, 'solution/');
  const isProject = isProjectFolder(folder);
  const problem = problemWith(readme, starter, isProject ? starter : given);
  if (problem) throw refusal(problem);
  const common = {
    id,
    label: labelOfId(id),
    title: /^# +(.+)/m.exec(readme)?.[1].trim() ?? nameOfId(id),
    minutes: Number(/About (\d+) minutes/i.exec(readme)?.[1] ?? usualMinutes),
    readme: withPictures(readme, folder),
    starter,
    hints: hintsIn(withPictures(read('hints.md'), folder)),
    why: whyQuestion(starter),
  };
  if (isProject) {
    return { ...common, ...projectParts(common, readRubric(rubric, refusal)) };
  }

  // A file that the solution leaves alone need not be written twice.
  const solution = { ...starter, ...given };
  const written = writtenIn(answerFiles(folder));
  if (read(examplesFile).trim()) written[examplesFile] = read(examplesFile);
  const prepared = await checker
    .ask('prepare', { readme, starter, solution, written })
    .catch((error: unknown) => {
      throw error instanceof OverLimit ? refusal(error.message) : error;
    });
  if ('problem' in prepared) throw refusal(prepared.problem);
  const { judging, notes } = prepared;
  const { right, wrong, playable = false, ...outline } = prepared.outline;
  const samples = (kind: string): Answers['right'] =>
    foldersIn(folder, `${kind}/`).map((name) => ({
      name,
      files: { ...solution, ...codeIn(folder, `${kind}/${name}/`) },
    }));

  return {
    ...common,
    playable,
    ...(rubric.trim() && { rubric: readRubric(rubric, refusal) }),
    ...outline,
    judging,
    answers: {
      solution,
      explanation: withPictures(read('explanation.md'), folder),
      wrong: [
        ...wrong,
        ...samples('wrong').map((each) => ({ ...each, says: '' })),
      ],
      right: [...right, ...samples('right')],
      ...notes,
    },
  };
}

/** The first file is the one with the "why" question, or else a TODO. */
export function starterIn(folder: Files): Files {
  return sortFiles(codeIn(folder, 'starter/'), (_, text) => {
    if (text.includes('// WHY:')) return 0;
    return text.includes('TODO') ? 1 : 2;
  });
}

/** The folder that `readExercise` would make these parts from. */
export function folderFromParts(
  parts: Pick<Exercise, 'readme' | 'hints' | 'starter'> &
    Pick<Answers, 'explanation' | 'solution'>,
): Files {
  const within = (half: 'starter' | 'solution'): string[][] =>
    Object.entries(parts[half]).map(([at, text]) => [`${half}/${at}`, text]);
  return Object.fromEntries([
    ['README.md', parts.readme],
    ['hints.md', parts.hints.map((hint) => `## Hint\n${hint}\n`).join('')],
    ['explanation.md', parts.explanation],
    ...within('starter'),
    ...within('solution'),
  ]);
}

function problemWith(
  readme: string,
  starter: Files,
  solution: Files,
): string | undefined {
  if (!readme.trim()) return 'README.md, the task, is missing or empty.';
  for (const [part, files] of Object.entries({ starter, solution })) {
    const paths = Object.keys(files);
    if (paths.length === 0) {
      const instead =
        part === 'solution'
          ? ' An open project has a rubric.md instead, and no checks.ts.'
          : '';
      return `${part}/ is missing, or has no .ts file.${instead}`;
    }
    if (paths.length > limits.files) {
      return `${part}/ may have ${limits.files} files, not ${paths.length}.`;
    }
    const long = paths.find(
      (path) => files[path].length > limits.fileCharacters,
    );
    if (long)
      return `${part}/${long} is over ${limits.fileCharacters} characters.`;
  }
  const extra = Object.keys(solution).find((path) => !(path in starter));
  return (
    extra && `starter/${extra} is missing, though solution/${extra} is there.`
  );
}

function codeIn(folder: Files, prefix: string): Files {
  const inside = Object.entries(folder)
    .filter(([path]) => path.startsWith(prefix))
    .map(([path, text]) => [path.slice(prefix.length), text]);
  return answerFiles(Object.fromEntries(inside));
}

/** Only what these two import: any other file might give the answer away. */
function writtenIn(code: Files): Files {
  const written: Files = {};
  const add = (path?: string): void => {
    if (!path || !(path in code) || path in written) return;
    written[path] = code[path];
    for (const [, name] of code[path].matchAll(/from ['"](\.\/.+?)['"]/g)) {
      add(
        resolveImport(
          path,
          name,
          (each) => each in code && !each.startsWith('solution/'),
        ),
      );
    }
  };
  ['checks.ts', 'answers.ts'].forEach(add);
  return written;
}

function foldersIn(folder: Files, prefix: string): string[] {
  const paths = Object.keys(codeIn(folder, prefix));
  return [
    ...new Set(
      paths.flatMap((path) => path.split('/').slice(0, -1).slice(0, 1)),
    ),
  ];
}

/** Its `##` sections or, if it has none, all of it. */
function hintsIn(text: string): string[] {
  const [top, ...sections] = text.split(/^## .*$/m);
  const hints = sections.length > 0 ? sections : [top.replace(/^# .*/, '')];
  return hints.map((hint) => hint.trim()).filter(Boolean);
}
