import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '../../checker/Course';
import { InputError } from '../../coursework/InputError';
import {
  courseScriptFile,
  courseScriptStart,
  labFolder,
} from '../../coursework/site/labSite';
import { oneFile } from '../../coursework/site/oneFile';
import { changeTogether, fileIncludes, filesIn, inFolder } from '../disk';
import { refuseUsedFolder } from '../usedFolder';

/** The files of the lab that are the same for every class. */
export function readLabParts(kit: string): Files {
  return filesIn(join(kit, labFolder));
}

/** Writes the lab into a new or empty folder, or over an earlier lab. */
export function writeSite(site: Files, folder: string): void {
  if (!isLab(join(folder, courseScriptFile))) refuseUsedFolder(folder, site);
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
  return fileIncludes(file, courseScriptStart);
}
