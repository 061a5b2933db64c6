import {
  partNames,
  unpack,
} from '../../../../src/classroom/coursework/site/parts';
import type { PartFile } from '../../../../src/classroom/coursework/site/parts';

/** The text of a part, from its script or from a page that is one file. */
export function partIn(script: string | Buffer, file: PartFile) {
  const [, packed] = String(script).split(`window.${partNames[file]} = "`);
  return unpack(packed.slice(0, packed.indexOf('"'))).text();
}

/** What a lab was given: its course, its links and so on. */
export async function labContentIn(script: string | Buffer) {
  return JSON.parse(await partIn(script, 'course.js'));
}
