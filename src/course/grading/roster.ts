import { readFileSync } from 'node:fs';
import { decodeText } from '../decodeText';
import { UserError } from '../../apps/cli/UserError';
import { reasonFor } from './download/Survey';
import { isSameName, oneLine } from './names';
import type { Submission } from './submissions';

/** A text file with a name on each line. */
export function readRoster(path: string): string[] {
  let text: string;
  try {
    text = decodeText(readFileSync(path));
  } catch (error) {
    throw new UserError(`Cannot read ${path}. ${reasonFor(error)}`);
  }
  // A spreadsheet puts quotes round "Adams, Zoë".
  const names = text
    .split('\n')
    .map((line) => oneLine(line).replace(/^"(.*)"$/, '$1'))
    .filter(Boolean);
  if (names.length === 0 || text.includes('\0')) {
    throw new UserError(`${path} must be text, with a name on each line.`);
  }
  return names;
}

/** Adds a row for each name on the roster that has none. */
export function withRoster(
  submissions: Submission[],
  roster: string[],
): Submission[] {
  const waiting = [...roster];
  const present = submissions.map((submission) => {
    const at = waiting.findIndex((name) => isSameName(name, submission.name));
    if (at >= 0) return { ...submission, name: waiting.splice(at, 1)[0] };
    const doubt = 'No line of the roster is left for this name.';
    return { ...submission, doubts: [...submission.doubts, doubt] };
  });
  const notes = ['Nothing was found under this name.'];
  const absent = waiting.map((name) => {
    return { name, id: '', source: '', notes, doubts: [] };
  });
  return [...present, ...absent];
}
