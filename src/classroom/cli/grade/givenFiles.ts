// The roster and the marking that `grade` is given.
import { readFileSync, statSync } from 'node:fs';
import { decodeText } from '../../coursework/decodeText';
import { InputError } from '../../coursework/InputError';
import { reasonFor } from '../../grading/download/DownloadScan';
import { followRoster } from '../../grading/marking/followRoster';
import { Marking } from '../../grading/marking/Marking';
import { readRoster } from '../../grading/roster/readRoster';
import type { Roster } from '../../grading/roster/Roster';

export function rosterAt(path?: string): Roster | undefined {
  return path === undefined ? undefined : readRoster(bytesAt(path), path);
}

/** The desk that saved it may have had another list of the same class. */
export function markingAt(path?: string, roster?: Roster): Marking {
  if (path === undefined) return new Marking();
  const text = decodeText(bytesAt(path));
  try {
    const saved = Marking.read(text);
    const { assignment, alsoFor } = saved;
    const decisions = followRoster(saved.list(), roster?.people ?? []);
    return Object.assign(new Marking(decisions), { assignment, alsoFor });
  } catch (error) {
    throw new InputError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
}

function bytesAt(path: string): Uint8Array {
  try {
    if (statSync(path).size < 100_000_000) return readFileSync(path);
    throw new InputError('It is far too big.');
  } catch (error) {
    throw new InputError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
}
