import { strToU8, unzipSync, zipSync } from 'fflate';
import type { Zippable } from 'fflate';
import { isAnswerFile } from './answerFiles';
import type { Files } from './curriculum';
import { decodeText } from './decodeText';
import { InputError } from './InputError';

export const handInFormat = 1;
export const manifestName = 'hand-in.json';

export const handInLimits = {
  zipBytes: 5_000_000,
  entries: 1000,
  fileBytes: 1_000_000,
  unpackedBytes: 10_000_000,
};

/** A student's answers. Times are milliseconds since 1970, as Date.now(). */
export interface HandIn {
  name: string;
  savedAt: number;
  /** By exercise id. `changedAt` is when the student last edited it. */
  exercises: Record<string, { files: Files; changedAt: number }>;
}

/** What hand-in.json says. */
export interface Manifest {
  name: string;
  savedAt: number;
  changedAt: Record<string, number>;
}

export function writeHandIn({ name, savedAt, exercises }: HandIn): Uint8Array {
  const entries: Zippable = {};
  const changedAt: Record<string, string> = {};
  for (const [id, answer] of Object.entries(exercises)) {
    changedAt[id] = new Date(answer.changedAt).toISOString();
    for (const [path, text] of Object.entries(answer.files)) {
      if (!isAnswerFile(path)) continue;
      entries[`exercises/${id}/${path}`] = strToU8(text);
    }
  }
  const manifest = {
    format: handInFormat,
    name,
    savedAt: new Date(savedAt).toISOString(),
    changedAt,
  };
  entries[manifestName] = strToU8(`${JSON.stringify(manifest, null, 2)}\n`);
  const zip = zipSync(entries);
  // Better to hear of a broken limit now than from the teacher.
  readHandIn(zip);
  return zip;
}

/** Throws an InputError that says why, if this is not a hand-in. */
export function readHandIn(zip: Uint8Array): HandIn {
  const entries = unzip(zip);
  // Unpacking a hand-in and zipping it again puts it one folder deeper.
  const [manifestPath, another] = [...entries.keys()].filter(isManifest);
  if (!manifestPath) {
    throw new InputError(`This is not a hand-in: it has no ${manifestName}.`);
  }
  if (another) throw new InputError('This zip holds more than one hand-in.');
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

function unzip(zip: Uint8Array): Map<string, string> {
  const refuseOver = (amount: number, limit: number, what: string): void => {
    if (amount <= limit) return;
    const most = limit.toLocaleString('en');
    throw new InputError(`A hand-in may have at most ${most} ${what}.`);
  };
  refuseOver(zip.length, handInLimits.zipBytes, 'bytes');
  // Some Windows tools write backslashes into a zip.
  const slashed = (name: string): string => name.replaceAll('\\', '/');
  let [count, total] = [0, 0];
  try {
    const unpacked = unzipSync(zip, {
      filter({ name, size, originalSize }) {
        refuseOver(++count, handInLimits.entries, 'entries');
        const path = slashed(name);
        if (!isManifest(path) && !answerPath(path)) return false;
        const bytes = Math.max(size, originalSize);
        total += bytes;
        refuseOver(bytes, handInLimits.fileBytes, 'bytes in one file');
        refuseOver(total, handInLimits.unpackedBytes, 'bytes when unpacked');
        return true;
      },
    });
    const entries = Object.entries(unpacked);
    return new Map(entries.map(([n, data]) => [slashed(n), decodeText(data)]));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError('This is not a zip file, or it is damaged.');
  }
}
