import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../checker/Course';
import { InputError } from '../coursework/InputError';
import { isClutter } from '../checker/clutter';

/**
 * Throws unless `files` may be written into the folder: it is new, or holds
 * only clutter, such as a killed command's drafts, and files that are ours.
 */
export function refuseUsedFolder(
  folder: string,
  files: Files,
  isOurs: (path: string) => boolean = () => false,
): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) {
    throw new InputError(`${folder} is a file. Name a new or empty folder.`);
  }
  const visit = (above: string): void => {
    const entries = readdirSync(join(folder, above), { withFileTypes: true });
    for (const entry of entries) {
      const path = above + entry.name;
      if (isClutter(entry.name) && !(path in files)) continue;
      if (entry.isDirectory()) visit(`${path}/`);
      else if (!isOurs(path)) {
        throw new InputError(
          `${folder} is not empty: ${path} may be someone's work, so nothing ` +
            'was written. Name a new or empty folder.',
        );
      }
    }
  };
  visit('');
}
