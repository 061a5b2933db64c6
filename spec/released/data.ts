// 1.0.0/ holds what commit 27ce99f wrote, and must never be edited. Its
// workspace lacks only the built command, game and course in the dot-folder.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from '../classroom/cli/support/cli';

export const released = (...path: string[]) =>
  join(__dirname, '1.0.0', ...path);

export const releasedJson = (name: string) =>
  JSON.parse(readFileSync(released(name), 'utf8'));

export function copyOf(folder: string) {
  const copy = join(scratch(), folder);
  cpSync(released(folder), copy, { recursive: true });
  return copy;
}
