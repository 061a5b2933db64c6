import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import type { Course } from '../../../checker/curriculum';
import { UserError } from '../UserError';
import {
  courseScript,
  courseScriptFile,
  courseScriptStart,
  labFolder,
} from '../../../course/labSite';

/** What a system or git leaves in a folder that its owner calls empty. */
const clutter = /^(\.git|\.nojekyll|\.DS_Store|desktop\.ini|Thumbs\.db)$/i;

/** Writes the lab into a new or empty folder, or over an earlier lab. */
export function writeSite(kit: string, course: Course, folder: string): void {
  refuseOtherThings(folder);
  mkdirSync(folder, { recursive: true });
  // First, so that a run which is cut short can be run again.
  writeFileSync(join(folder, courseScriptFile), courseScript(course));
  const parts = join(kit, labFolder);
  for (const name of readdirSync(parts)) {
    // Not copyFileSync, which would pass on a read-only package's flags.
    writeFileSync(join(folder, name), readFileSync(join(parts, name)));
  }
}

function refuseOtherThings(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory()) {
    throw new UserError(`${folder} is a file. Name a new or empty folder.`);
  }
  const names = readdirSync(folder).filter((name) => !clutter.test(name));
  const isLab =
    names.includes(courseScriptFile) &&
    readFileSync(join(folder, courseScriptFile), 'utf8').startsWith(
      courseScriptStart,
    );
  if (names.length === 0 || isLab) return;
  throw new UserError(
    `${folder} holds other things, so nothing was written. Name a new or ` +
      `empty folder, such as ${join(folder, 'lab')}.`,
  );
}
