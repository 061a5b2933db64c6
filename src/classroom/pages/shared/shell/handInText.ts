// A hand-in as text, to be copied out of a page that may download nothing.
import { InputError } from '../../../coursework/InputError';
import type { LazyFile } from '../../../coursework/zip';

export function handInText(zip: Uint8Array): string {
  return btoa(Array.from(zip, (byte) => String.fromCharCode(byte)).join(''));
}

export function handInOfText(text: string): LazyFile {
  try {
    const zip = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
    return { path: 'The pasted text', size: zip.length, read: async () => zip };
  } catch {
    throw new InputError('This is not a hand-in. Copy all of its text.');
  }
}
