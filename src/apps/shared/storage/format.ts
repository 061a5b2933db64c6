// What a notebook keeps in the browser: see docs/contributor/formats.md.
import type { SavedAnswer } from '../../../course/handIn';

/** Work that something else took the place of. */
export interface Version extends SavedAnswer {
  keptAt: number;
  reason: string;
}

/** The first word of a key says what kind of data it must hold. */
export function fits(
  key: string,
  data: unknown,
  isPath: (path: string) => boolean,
): boolean {
  const [kind] = key.split('.');
  if (kind === 'name' || kind === 'note') return typeof data === 'string';
  if (kind === 'cleared') return isTime(data);
  if (kind === 'hints') return Number.isInteger(data) && Number(data) >= 0;
  const { files, changedAt, keptAt, reason } = Object(data);
  const isWork = isFiles(files, isPath) && isTime(changedAt);
  if (kind === 'work') return isWork;
  return isWork && isTime(keptAt) && typeof reason === 'string';
}

function isFiles(files: unknown, isPath: (path: string) => boolean): boolean {
  if (typeof files !== 'object' || files === null) return false;
  return Object.entries(files).every(
    ([path, text]) => isPath(path) && typeof text === 'string',
  );
}

function isTime(time: unknown): boolean {
  return typeof time === 'number' && !Number.isNaN(new Date(time).getTime());
}
