import { isAnswerFile } from '../checker/answerFiles';
import type { Files } from '../checker/Course';
import { decodeText } from './decodeText';
import { handInLimits, withinLimits } from './handInLimits';
import type { HandInFile } from './handInLimits';
import { InputError } from './InputError';
import type { LazyFile } from './zip';
import { isExerciseId } from './exerciseId';

const handInFormat = 1;
export const manifestName = 'hand-in.json';
/** The folder for a reader's own project, beside `exercises`. */
export const tutorialFolder = 'tutorial';

export { handInLimits };

/** One exercise's answer. Times are milliseconds since 1970, as Date.now(). */
export interface SavedAnswer {
  files: Files;
  /** When the student last edited it. */
  changedAt: number;
}

/** A reader's own project. */
export interface SavedProject {
  /** The key `tutorial` of hand-in.json, which has its own version. */
  about: unknown;
  files: Files;
}

/** A student's answers. */
export interface HandIn {
  name: string;
  savedAt: number;
  /** By exercise id. */
  exercises: Record<string, SavedAnswer>;
  tutorial?: SavedProject;
  /** Which paper of a test this answers. It has its own version. */
  paper?: unknown;
  /** Set by reading: a sentence for each exercise that is past a limit. */
  leftOut?: string[];
}

/** What hand-in.json says. */
export interface Manifest {
  name: string;
  savedAt: number;
  changedAt: Record<string, number>;
  tutorial?: unknown;
  paper?: unknown;
}

/** The name as it goes into a hand-in, or an InputError. */
export function studentName(typed: string): string {
  const name = typed.normalize().replace(/\s+/g, ' ').trim();
  if (!/\p{L}|\p{N}/u.test(name) || /\p{Cc}/u.test(name)) {
    throw new InputError('Give your name, so that your teacher knows it.');
  }
  if (name.length <= 100) return name;
  throw new InputError('A name may have 100 characters.');
}

/** A name that every system allows, with the student's own letters in it. */
export function handInFileName(name: string): string {
  const words = name.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `hand-in-${[...words.join('-')].slice(0, 50).join('')}.zip`;
}

/** Tell the student what `leftOutOf` says, since that is not in it. */
export async function writeHandIn(handIn: HandIn): Promise<Uint8Array> {
  // Not before it is needed: starting the library holds up the lab's opening.
  const { writeZip } = await import('./zip');
  return writeZip(handInFiles(handIn));
}

/** What `writeHandIn` zips. */
export function handInFiles(handIn: HandIn): Files {
  const { name, savedAt, exercises, tutorial, paper } = handIn;
  const iso = (time: number): string => new Date(time).toISOString();
  const times = Object.entries(exercises).map(([id, { changedAt }]) => [
    id,
    iso(changedAt),
  ]);
  const manifest = {
    format: handInFormat,
    name,
    savedAt: iso(savedAt),
    changedAt: Object.fromEntries(times),
    tutorial: tutorial?.about,
    paper,
  };
  const { kept } = withinLimits(partsOf(handIn));
  return {
    ...Object.fromEntries(kept.map(({ path, text }) => [path, text])),
    [manifestName]: `${JSON.stringify(manifest, null, 2)}\n`,
  };
}

/** A sentence for each exercise that is too big to be handed in. */
export function leftOutOf(handIn: HandIn): string[] {
  return withinLimits(partsOf(handIn)).leftOut;
}

function partsOf({
  exercises,
  tutorial,
}: HandIn): (HandInFile & { text: string })[] {
  const texts = [
    ...Object.entries(exercises).flatMap(([id, { files }]) =>
      Object.keys(files).map((at) => [`exercises/${id}/${at}`, files[at]]),
    ),
    ...Object.entries(tutorial?.files ?? {}).map(([at, text]) => [
      `${tutorialFolder}/${at}`,
      text,
    ]),
  ];
  return texts.flatMap(([path, text]) => {
    const place = placeOf(path);
    const size = new TextEncoder().encode(text).length;
    return place ? { ...place, path, size, text } : [];
  });
}

/** Throws an InputError that says why, if this is not a hand-in. */
export async function readHandIn(zip: Uint8Array): Promise<HandIn> {
  if (zip.length > handInLimits.zipBytes) {
    const most = handInLimits.zipBytes.toLocaleString('en');
    throw new InputError(`A hand-in may have at most ${most} bytes.`);
  }
  const { readZip } = await import('./zip');
  return handInFrom(await readZip(zip));
}

/** The same for the files of a hand-in that has been unpacked. */
export async function handInFrom(files: LazyFile[]): Promise<HandIn> {
  const [found, another] = files.filter(({ path }) => isManifest(path));
  if (!found) {
    throw new InputError(`This is not a hand-in: it has no ${manifestName}.`);
  }
  if (another) throw new InputError('This holds more than one hand-in.');
  const isHuge = found.size > handInLimits.fileBytes;
  const manifest = readManifest(isHuge ? '' : decodeText(await found.read()));
  const { name, savedAt, tutorial, paper } = manifest;

  // Unpacking a hand-in and zipping it again puts it one folder deeper.
  const top = found.path.slice(0, -manifestName.length);
  const parts = files.flatMap((each) => {
    const path = each.path.slice(top.length);
    const place = each.path.startsWith(top) && placeOf(path);
    return place ? { ...each, ...place, path } : [];
  });
  const { kept, leftOut } = withinLimits(parts);
  const handIn: HandIn = { name, savedAt, exercises: {} };
  if (tutorial) handIn.tutorial = { about: tutorial, files: {} };
  if (paper) handIn.paper = paper;
  if (leftOut.length > 0) handIn.leftOut = leftOut;
  for (const { id, file, read } of kept) {
    const changedAt = manifest.changedAt[id] ?? savedAt;
    const saved =
      id === tutorialFolder
        ? handIn.tutorial
        : (handIn.exercises[id] ??= { files: {}, changedAt });
    if (saved) saved.files[file] = decodeText(await read());
  }
  return handIn;
}

/** Reads the text of hand-in.json, or throws an InputError. */
export function readManifest(text: string): Manifest {
  const damaged = new InputError(`${manifestName} is damaged.`);
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw damaged;
  }
  if (!Number.isInteger(json?.format) || json.format < 1) throw damaged;
  if (json.format > handInFormat) {
    throw new InputError(
      `This hand-in has format ${json.format}, from a newer Falling Classes. ` +
        `This version reads format ${handInFormat}.`,
    );
  }
  const time = (value: unknown): number => {
    const parsed = typeof value === 'string' ? Date.parse(value) : NaN;
    if (Number.isNaN(parsed)) throw damaged;
    return parsed;
  };
  if (typeof json.name !== 'string' || isDeeper(json, 20)) throw damaged;
  const times = Object.entries(json.changedAt ?? {});
  return {
    name: json.name,
    savedAt: time(json.savedAt),
    changedAt: Object.fromEntries(times.map(([id, at]) => [id, time(at)])),
    tutorial: json.tutorial,
    paper: json.paper,
  };
}

/** What is nested without end would overflow the stack of whoever walks it. */
function isDeeper(json: unknown, levels: number): boolean {
  if (typeof json !== 'object' || !json) return false;
  return !levels || Object.values(json).some((v) => isDeeper(v, levels - 1));
}

/** Is this one of the texts that a reader writes, by its path in the project? */
export function isProjectFile(path: string): boolean {
  const asCode = path.replace(/\.(d\.ts|[cm]?js|json|html?|css|md)$/, '.ts');
  return isAnswerFile(asCode) && path !== 'package-lock.json';
}

function placeOf(path: string): { id: string; file: string } | undefined {
  const places = /^(?:exercises\/([^/]+)|tutorial)\/(.+)$/;
  const [, folder, file] = places.exec(path) ?? [];
  if (folder && !isExerciseId(folder)) return;
  const id = folder ?? tutorialFolder;
  const isAllowed = id === tutorialFolder ? isProjectFile : isAnswerFile;
  if (file && isAllowed(file)) return { id, file };
}

function isManifest(path: string): boolean {
  return `/${path}`.endsWith(`/${manifestName}`);
}
