import * as v from 'valibot';
import { isAnswerFile } from '../checker/answerFiles';
import type { Files } from '../checker/Course';
import { readAssignment } from './Assignment';
import type { Assignment } from './Assignment';
import { hexText } from './fingerprint';
import { handInLimits, withinLimits } from './handInLimits';
import type { HandInFile } from './handInLimits';
import { InputError } from './InputError';
import { nameForFile } from './names';
import { jsonText, parseJson, readShape, refuseNewer } from './stored';
import { utf8Text } from './utf8Text';
import type { LazyFile } from './zip';
import { isExerciseId } from './exerciseId';

const handInFormat = 1;
export const manifestName = 'hand-in.json';
/** The folder for a reader's own project, beside `exercises`. */
export const tutorialFolder = 'tutorial';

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
  /** From `newAuthorId`. Earlier releases wrote none. */
  authorId?: string;
  /** What was set. The whole course is no assignment. */
  assignment?: Assignment;
  savedAt: number;
  /** By exercise id. */
  exercises: Record<string, SavedAnswer>;
  tutorial?: SavedProject;
  /** Which paper of a test this answers. It has its own version. */
  paper?: unknown;
  /** Set by reading: a sentence for each exercise that is past a limit. */
  leftOut?: string[];
}

export const authorIdShape = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
const time = v.pipe(v.string(), v.transform(Date.parse), v.number());

const manifestShape = v.object({
  format: v.literal(handInFormat),
  name: v.string(),
  authorId: v.nullish(authorIdShape),
  assignment: v.optional(v.unknown()),
  savedAt: time,
  changedAt: v.nullish(v.record(v.string(), time), {}),
  tutorial: v.optional(v.unknown()),
  paper: v.optional(v.unknown()),
});

/** What hand-in.json says. */
export interface Manifest {
  name: string;
  authorId?: string;
  assignment?: Assignment;
  savedAt: number;
  changedAt: Record<string, number>;
  tutorial?: unknown;
  paper?: unknown;
}

/** Tells one student's work from a namesake's. It says nothing about them. */
export function newAuthorId(): string {
  return hexText(crypto.getRandomValues(new Uint8Array(12)));
}

/** Such as "hand-in-Lab-2-Zoë-Adams.zip". */
export function handInFileName(name: string, assignment?: Assignment): string {
  const title = assignment ? [nameForFile(assignment.title, 40)] : [];
  return `${['hand-in', ...title, nameForFile(name)].join('-')}.zip`;
}

/** Show the student what `leftOutOf` returns, since that is not in it. */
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
    authorId: handIn.authorId,
    assignment: handIn.assignment,
    savedAt: iso(savedAt),
    changedAt: Object.fromEntries(times),
    tutorial: tutorial?.about,
    paper,
  };
  const { kept } = withinLimits(partsOf(handIn));
  return {
    ...Object.fromEntries(kept.map(({ path, text }) => [path, text])),
    [manifestName]: jsonText(manifest),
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
export async function readHandIn(
  zip: Uint8Array,
  decode = utf8Text,
): Promise<HandIn> {
  if (zip.length > handInLimits.zipBytes) {
    const most = handInLimits.zipBytes.toLocaleString('en');
    throw new InputError(`A hand-in may have at most ${most} bytes.`);
  }
  const { readZip } = await import('./zip');
  return handInFrom(await readZip(zip), decode);
}

/** The same for the files of a hand-in that has been unpacked. */
export async function handInFrom(
  files: LazyFile[],
  decode = utf8Text,
): Promise<HandIn> {
  const [found, another] = files.filter(({ path }) => isManifest(path));
  if (!found) {
    throw new InputError(`This is not a hand-in: it has no ${manifestName}.`);
  }
  if (another) throw new InputError('This holds more than one hand-in.');
  const isHuge = found.size > handInLimits.fileBytes;
  const manifest = readManifest(isHuge ? '' : decode(await found.read()));
  const { name, authorId, assignment, savedAt, tutorial, paper } = manifest;

  // Unpacking a hand-in and zipping it again puts it one folder deeper.
  const top = found.path.slice(0, -manifestName.length);
  const parts = files.flatMap((each) => {
    const path = each.path.slice(top.length);
    const place = each.path.startsWith(top) && placeOf(path);
    return place ? { ...each, ...place, path } : [];
  });
  const { kept, leftOut } = withinLimits(parts);
  const handIn: HandIn = { name, savedAt, exercises: {} };
  if (authorId) handIn.authorId = authorId;
  if (assignment) handIn.assignment = assignment;
  if (tutorial) handIn.tutorial = { about: tutorial, files: {} };
  if (paper) handIn.paper = paper;
  if (leftOut.length > 0) handIn.leftOut = leftOut;
  for (const { id, file, read } of kept) {
    const changedAt = manifest.changedAt[id] ?? savedAt;
    const saved =
      id === tutorialFolder
        ? handIn.tutorial
        : (handIn.exercises[id] ??= { files: {}, changedAt });
    if (saved) saved.files[file] = decode(await read());
  }
  return handIn;
}

/** Reads the text of hand-in.json, or throws an InputError. */
export function readManifest(text: string): Manifest {
  const json = parseJson(text);
  refuseNewer('This hand-in', Object(json).format, handInFormat);
  const stored = isDeeper(json, 20) ? undefined : json;
  const manifest = readShape(manifestName, manifestShape, stored);
  const { name, savedAt, changedAt, tutorial, paper } = manifest;
  const authorId = manifest.authorId ?? undefined;
  const assignment = manifest.assignment
    ? readAssignment(manifest.assignment)
    : undefined;
  return { name, authorId, assignment, savedAt, changedAt, tutorial, paper };
}

/** What is nested without end would overflow the stack of whoever walks it. */
function isDeeper(json: unknown, levels: number): boolean {
  if (typeof json !== 'object' || !json) return false;
  const inner = Object.values(json);
  return !levels || inner.some((each) => isDeeper(each, levels - 1));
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
