import {
  handInFileName,
  leftOutOf,
  writeHandIn,
} from '../../../coursework/handIn';
import { saveFile } from '../saveFile';
import type { HandInContent } from '../storage/storedContent';
import type { StudentWork } from '../storage/StudentWork';

/** Safari unpacks a zip as it arrives, and a folder cannot be uploaded. */
export const unpacksZips = /Macintosh.*Version\/.*Safari/.test(
  navigator.userAgent,
);

/**
 * Another site shows this page in a frame, or in a sandbox. It may block
 * downloads, and a page cannot find out whether it does.
 */
export const isEmbedded =
  window.top !== window ||
  (window.origin === 'null' && location.protocol.startsWith('http'));

/** A hand-in needs a name. This one stands for none. */
export const noName = 'No name';

export interface DownloadedHandIn {
  fileName: string;
  zip: Uint8Array;
  /** A sentence for each exercise that is too big to be in it. */
  leftOut: string[];
}

export async function downloadHandIn(
  { name, authorId }: StudentWork,
  content: HandInContent,
  extension = unpacksZips ? 'fallingclasses' : 'zip',
): Promise<DownloadedHandIn> {
  const savedAt = Date.now();
  const handIn = { ...content, name: name || noName, authorId, savedAt };
  const zipName = handInFileName(handIn.name, content.assignment);
  const fileName = zipName.replace(/zip$/, extension);
  const zip = await writeHandIn(handIn);
  saveFile(fileName, zip);
  return { fileName, zip, leftOut: leftOutOf(handIn) };
}
