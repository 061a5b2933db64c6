// Finds the exercises among the files that a teacher chose.
import type { Files } from '../../checker/Course';
import { hasClutter } from '../../checker/clutter';
import { decodeText } from '../decodeText';
import { InputError, naming } from '../InputError';
import { jsonText, parseJson, refuseNewer } from '../stored';
import { readZip, writeZip } from '../zip';
import type { LazyFile } from '../zip';
import { isExerciseId } from '../exerciseId';
import { isPicture, pictureBytes, pictureUrl } from './pictureFiles';

const most = { fileBytes: 200_000, zipBytes: 20_000_000, files: 200 };
/** A folder that has no such file is of format 1. */
const formatFile = 'exercise.json';
const format = 1;

/**
 * Each exercise's files, by the name of its folder. The paths begin with the
 * name of what was chosen: an exercise, a folder of them, or a zip of either.
 */
export async function exerciseFolders(
  chosen: LazyFile[],
): Promise<[id: string, folder: Files][]> {
  const files = (await Promise.all(chosen.map(unzipped)))
    .flat()
    .filter(({ path }) => !hasClutter(path.replace(/^[^/]*/, '')));
  const foldersLike = (pattern: RegExp): string[] => [
    ...new Set(files.flatMap(({ path }) => pattern.exec(path)?.[1] ?? [])),
  ];
  const whole = foldersLike(/^(.+?\/)(starter|solution)\//);
  // A half-written one is known by its name, so that it can be told what it lacks.
  const begun = foldersLike(/^((?:.+\/)?(?:\d\d|d\d)-[a-z0-9-]+\/)/).filter(
    (root) =>
      !whole.some((each) => each.startsWith(root) || root.startsWith(each)),
  );
  const roots = [...whole, ...begun].sort();
  if (roots.length === 0) {
    throw new InputError(
      'There is no exercise in it. An exercise is a folder named like ' +
        '17-heavy-t, with README.md, starter/ and solution/.',
    );
  }
  return Promise.all(roots.map((root) => readFolder(root, files)));
}

/** One file for a colleague. It is the folder, zipped. */
export function zipFolder(id: string, folder: Files): Promise<Uint8Array> {
  const files = { ...folder, [formatFile]: jsonText({ format }) };
  const entries = Object.entries(files).map(([path, text]) => [
    `${id}/${path}`,
    isPicture(path) ? pictureBytes(text) : text,
  ]);
  return writeZip(Object.fromEntries(entries));
}

async function unzipped(file: LazyFile): Promise<LazyFile[]> {
  const [, stem, name] = /^((?:.*\/)?(.+))\.zip$/i.exec(file.path) ?? [];
  if (!stem || (stem !== name && !isExerciseId(name))) return [file];
  return naming(file.path, async () => {
    if (file.size > most.zipBytes)
      throw new InputError('It is too big for an exercise.');
    const inside = await readZip(await file.read());
    return inside.map((each) => ({ ...each, path: `${stem}/${each.path}` }));
  });
}

async function readFolder(
  root: string,
  all: LazyFile[],
): Promise<[string, Files]> {
  const about = all.find(({ path }) => path === root + formatFile);
  if (about && about.size <= most.fileBytes) {
    const json = parseJson(decodeText(await about.read()));
    refuseNewer(`The exercise ${root}`, Object(json).format, format);
  }
  const inside = all.filter(({ path }) => path.startsWith(root));
  const files = inside.filter(({ path }) => /\.(md|ts)$/i.test(path));
  if (files.length > most.files) {
    throw new InputError(`${root} has more than ${most.files} files.`);
  }
  const folder: Files = {};
  for (const { path, size, read } of files) {
    if (size > most.fileBytes) {
      throw new InputError(`${path} is too big for an exercise.`);
    }
    folder[path.slice(root.length)] = decodeText(await read());
  }
  // A picture that nothing shows is left behind, however big it is.
  const prose = Object.values(folder).join().toLowerCase();
  for (const file of inside.filter(({ path }) => isPicture(path))) {
    const ending = /[\w.-]*$/.exec(file.path.toLowerCase())?.[0] ?? '';
    if (!prose.includes(ending)) continue;
    folder[file.path.slice(root.length)] = await pictureUrl(file);
  }
  return [root.split('/').at(-2) ?? '', folder];
}
