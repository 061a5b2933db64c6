import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../../checker/Course';
import { InputError } from '../../coursework/InputError';
import {
  courseScriptFile,
  courseScriptStart,
  labFolder,
} from '../../coursework/site/labSite';
import { oneFile } from '../../coursework/site/oneFile';
import { changeTogether, filesIn, inFolder } from '../disk';

/** What a system or git leaves in a folder that its owner calls empty. */
const clutter = /^(\.git|\.nojekyll|\.DS_Store|desktop\.ini|Thumbs\.db)$/i;

/** The files of the lab that are the same for every class. */
export function readLabParts(kit: string): Files {
  return filesIn(join(kit, labFolder));
}

/** Writes the lab into a new or empty folder, or over an earlier lab. */
export function writeSite(site: Files, folder: string): void {
  if (existsSync(folder)) {
    if (!statSync(folder).isDirectory()) {
      throw new InputError(
        `${folder} is a file. Name a new or empty folder, or add --single-file.`,
      );
    }
    const isEmpty = readdirSync(folder).every((name) => clutter.test(name));
    if (!isEmpty && !isLab(join(folder, courseScriptFile))) {
      throw new InputError(
        `${folder} holds other things, so nothing was written. Name a new or ` +
          `empty folder, such as ${join(folder, 'lab')}.`,
      );
    }
  }
  changeTogether(inFolder(folder, site));
}

/** Writes the lab as a new file, or over an earlier lab. */
export function writeSingleFile(site: Files, path: string): void {
  if (existsSync(path) && !isLab(path)) {
    const what = statSync(path).isFile() ? 'not a lab' : 'a folder';
    throw new InputError(
      `${path} is ${what}, so nothing was written. Name a new file, such as ` +
        'lab.html.',
    );
  }
  changeTogether([{ path, data: oneFile(site) }]);
}

function isLab(file: string): boolean {
  return (
    existsSync(file) &&
    statSync(file).isFile() &&
    readFileSync(file).includes(courseScriptStart)
  );
}
