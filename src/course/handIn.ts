import { isAnswerFile } from '../checker/answerFiles';
import type { Files } from '../checker/curriculum';
import { decodeText } from './decodeText';
import { InputError } from './InputError';
import { readZip, writeZip } from './zip';
import type { LazyFile } from './zip';

export const handInFormat = 1;
export const manifestName = 'hand-in.json';

export const handInLimits = {
  zipBytes: 5_000_000,
  entries: 1000,
  fileBytes: 1_000_000,
  unpackedBytes: 10_000_000,
};

/** One exercise's answer. Times are milliseconds since 1970, as Date.now(). */
export interface SavedAnswer {
  files: Files;
  /** When the student last edited it. */
  changedAt: number;
}

/** A student's answers. */
export interface HandIn {
  name: string;
  savedAt: number;
  /** By exercise id. */
  exercises: Record<string, SavedAnswer>;
}

/** What hand-in.json says. */
export interface Manifest {
  name: string;
  savedAt: number;
  changedAt: Record<string, number>;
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

export async function writeHandIn({
  name,
  savedAt,
  exercises,
}: HandIn): Promise<Uint8Array> {
  const entries: Files = {};
  const changedAt: Record<string, string> = {};
  for (const [id, answer] of Object.entries(exercises)) {
    changedAt[id] = new Date(answer.changedAt).toISOString();
    for (const [path, text] of Object.entries(answer.files)) {
      if (!isAnswerFile(path)) continue;
      entries[`exercises/${id}/${path}`] = text;
    }
  }
  const manifest = {
    format: handInFormat,
    name,
    savedAt: new Date(savedAt).toISOString(),
    changedAt,
  };
  entries[manifestName] = `${JSON.stringify(manifest, null, 2)}\n`;
  const zip = await writeZip(entries);
  // Better to hear of a broken limit now than from the teacher.
  await readHandIn(zip);
  return zip;
}

/** Throws an InputError that says why, if this is not a hand-in. */
export async function readHandIn(zip: Uint8Array): Promise<HandIn> {
  refuseOver(zip.length, handInLimits.zipBytes, 'bytes');
  try {
    return await handInFrom(await readZip(zip));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('This is not a zip file, or it is damaged.');
  }
}

/** The same for the files of a hand-in that has been unpacked. */
export async function handInFrom(files: LazyFile[]): Promise<HandIn> {
  const entries = await textsOf(files);
  // Unpacking a hand-in and zipping it again puts it one folder deeper.
  const [manifestPath, another] = [...entries.keys()].filter(isManifest);
  if (!manifestPath) {
    throw new InputError(`This is not a hand-in: it has no ${manifestName}.`);
  }
  if (another) throw new InputError('This holds more than one hand-in.');
  const top = manifestPath.slice(0, -manifestName.length);
  const manifest = readManifest(entries.get(manifestPath) ?? '');
  const { name, savedAt } = manifest;

  const exercises: HandIn['exercises'] = {};
  for (const [path, text] of entries) {
    const answer = path.startsWith(top) && answerPath(path.slice(top.length));
    if (!answer || answer.top !== '') continue;
    const changedAt = manifest.changedAt[answer.id] ?? savedAt;
    exercises[answer.id] ??= { files: {}, changedAt };
    exercises[answer.id].files[answer.file] = text;
  }
  return { name, savedAt, exercises };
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
  if (typeof json.name !== 'string') throw damaged;
  const times = Object.entries(json.changedAt ?? {});
  return {
    name: json.name,
    savedAt: time(json.savedAt),
    changedAt: Object.fromEntries(times.map(([id, at]) => [id, time(at)])),
  };
}

/** Splits `top/exercises/NN-name/file.ts`, if the path is of that form. */
export function answerPath(
  path: string,
): { top: string; id: string; file: string } | undefined {
  const match = /^(.*?\/)??exercises\/(\d\d-[a-z0-9-]+)\/(.+)$/.exec(path);
  if (!match || !isAnswerFile(match[3])) return;
  return { top: match[1] ?? '', id: match[2], file: match[3] };
}

function isManifest(path: string): boolean {
  return `/${path}`.endsWith(`/${manifestName}`);
}

async function textsOf(files: LazyFile[]): Promise<Map<string, string>> {
  refuseOver(files.length, handInLimits.entries, 'entries');
  const texts = new Map<string, string>();
  let total = 0;
  for (const { path, size, read } of files) {
    if (!isManifest(path) && !answerPath(path)) continue;
    total += size;
    refuseOver(size, handInLimits.fileBytes, 'bytes in one file');
    refuseOver(total, handInLimits.unpackedBytes, 'bytes when unpacked');
    texts.set(path, decodeText(await read()));
  }
  return texts;
}

function refuseOver(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  const most = limit.toLocaleString('en');
  throw new InputError(`A hand-in may have at most ${most} ${what}.`);
}
