import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../coursework/decodeText';
import { InputError } from '../../coursework/InputError';

/** The workspace's own copy of the command, with the files that it needs. */
export const dotFolder = '.falling-classes';
export const commandFile = 'falling-classes.js';
export const settingsFile = 'workspace.json';
export const workspaceFormat = 1;

/** What `init` chose. */
export interface WorkspaceSettings {
  format: number;
  exercises: string[];
  solutions: boolean;
}

export function isWorkspaceKit(kit: string): boolean {
  return existsSync(join(kit, settingsFile));
}

/** Undefined for a folder of answers that has no dot-folder. */
export function readSettings(root: string): WorkspaceSettings | undefined {
  const path = join(root, dotFolder, settingsFile);
  if (!existsSync(path)) return;
  const settings = readJson(path) as Partial<WorkspaceSettings> | undefined;
  const { format = 0, exercises, solutions } = settings ?? {};
  if (format > workspaceFormat) {
    throw new InputError(
      `This workspace has format ${format}, from a newer Falling Classes. ` +
        `This version reads format ${workspaceFormat}.`,
    );
  }
  if (!(format >= 1) || !Array.isArray(exercises)) {
    throw new InputError(
      `${path} is damaged. Your answers are safe. Delete that file, then ` +
        'run "falling-classes init" on this folder again.',
    );
  }
  return { format, exercises, solutions: solutions === true };
}

/** Undefined if the text is not JSON. */
export function readJson(path: string): unknown {
  const text = decodeText(readFileSync(path));
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
