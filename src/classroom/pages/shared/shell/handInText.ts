// A hand-in as text, to be copied out of a page that may download nothing.
import { fromBase64, toBase64 } from '../../../coursework/base64';
import { InputError } from '../../../coursework/InputError';
import type { LazyFile } from '../../../coursework/zip';

export function handInText(zip: Uint8Array): string {
  return toBase64(zip);
}

export function handInOfText(text: string): LazyFile {
  try {
    const zip = fromBase64(text);
    return { path: 'The pasted text', size: zip.length, read: async () => zip };
  } catch {
    throw new InputError('This is not a hand-in. Copy all of its text.');
  }
}
