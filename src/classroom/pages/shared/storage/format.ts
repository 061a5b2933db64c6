// What a notebook keeps in the browser: see docs/contributor/formats.md.
import type { SavedAnswer } from '../../../coursework/handIn';

/** Work that something else took the place of. */
export interface Version extends SavedAnswer {
  keptAt: number;
  reason: string;
}

/** All that one student had in a notebook, by its keys. */
export interface SetAside {
  name: string;
  keptAt: number;
  entries: Record<string, unknown>;
}

/** The first word of a key says what kind of data it must hold. */
export function hasShape(
  key: string,
  data: unknown,
  isPath: (path: string) => boolean,
): boolean {
  const [kind] = key.split('.');
  if (kind === 'name' || kind === 'note') return typeof data === 'string';
  if (kind === 'cleared') return isTime(data);
  if (kind === 'hints') return Number.isInteger(data) && Number(data) >= 0;
  const { files, changedAt, keptAt, reason, name, entries } = Object(data);
  if (kind === 'aside') {
    const all = Object.entries(entries ?? {});
    const isSound = all.every(([its, held]) => hasShape(its, held, isPath));
    return (
      isSound && typeof name === 'string' && isTime(keptAt) && Boolean(entries)
    );
  }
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
