// What the lab keeps in the browser. docs/contributor/formats.md describes the same format.
import { isAnswerFile } from '../../../checker/answerFiles';
import type { SavedAnswer } from '../../../course/handIn';

export const formatVersion = 1;
export const keyPrefix = 'falling-classes.lab.';

/** Work that something else took the place of. */
export interface Version extends SavedAnswer {
  keptAt: number;
  reason: string;
}

export type Unreadable = 'damaged' | 'newer';

export function encode(data: unknown): string {
  return JSON.stringify({ version: formatVersion, data });
}

/** The first word of a key says what kind of data it must hold. */
export function decode(
  key: string,
  text: string,
): { data?: unknown; problem?: Unreadable } {
  let json;
  try {
    json = Object(JSON.parse(text));
  } catch {
    return { problem: 'damaged' };
  }
  const { version, data } = json;
  if (typeof version === 'number' && version > formatVersion) {
    return { problem: 'newer' };
  }
  const isSound = version === formatVersion && fits(key.split('.')[0], data);
  return isSound ? { data } : { problem: 'damaged' };
}

function fits(kind: string, data: unknown): boolean {
  if (kind === 'name') return typeof data === 'string';
  if (kind === 'cleared') return isTime(data);
  if (kind === 'hints') return Number.isInteger(data) && Number(data) >= 0;
  const { files, changedAt, keptAt, reason } = Object(data);
  const isWork = isFiles(files) && isTime(changedAt);
  if (kind === 'work') return isWork;
  return isWork && isTime(keptAt) && typeof reason === 'string';
}

function isFiles(files: unknown): boolean {
  if (typeof files !== 'object' || files === null) return false;
  return Object.entries(files).every(
    ([path, text]) => isAnswerFile(path) && typeof text === 'string',
  );
}

function isTime(time: unknown): boolean {
  return typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
}
