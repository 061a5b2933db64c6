import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../coursework/decodeText';
import { InputError } from '../../coursework/InputError';
import { NewerFormat, parseJson } from '../../coursework/stored';
import {
  readWorkspaceSettings,
  settingsFile,
  settingsPath,
  workspaceSettingsText,
} from '../../coursework/workspaceSettings';
import type { WorkspaceSettings } from '../../coursework/workspaceSettings';
import type { FileChange } from '../disk';

export const commandFile = 'falling-classes.js';

export function isWorkspaceKit(kit: string): boolean {
  return existsSync(join(kit, settingsFile));
}

/** Undefined for a folder of answers that has no dot-folder. */
export function readSettings(root: string): WorkspaceSettings | undefined {
  const path = join(root, settingsPath);
  if (!existsSync(path)) return;
  try {
    return readWorkspaceSettings(decodeText(readFileSync(path)));
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof NewerFormat)
      throw error;
    throw new InputError(
      `${path} is damaged. Your answers are safe. Delete that file, then ` +
        'run "falling-classes init" on this folder again.',
    );
  }
}

/** The change that makes a workspace keep this id, if it can and does not. */
export function savingAuthorId(root: string, authorId: string): FileChange[] {
  const settings = readSettings(root);
  if (!settings || settings.authorId === authorId) return [];
  const data = workspaceSettingsText({ ...settings, authorId });
  return [{ path: join(root, settingsPath), data }];
}

/** Undefined if the text is not JSON. */
export function readJson(path: string): unknown {
  return parseJson(decodeText(readFileSync(path)));
}
