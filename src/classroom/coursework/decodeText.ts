// The detector is too big for students' pages, which use utf8Text.
import { detect } from 'jschardet';
import { plainLines } from '../checker/answerFiles';

const unicode = [
  'ascii',
  'utf-8',
  'utf-8-sig',
  'utf-16',
  'utf-16le',
  'utf-16be',
];

/** TextDecoder's names for those that the detector calls something else. */
const labels: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
};

/**
 * The text of a file, whichever way an editor saved it. It has no BOM, and its
 * lines end in LF.
 */
export function decodeText(
  bytes: Uint8Array,
  encoding = encodingOf(bytes),
): string {
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1.
  return plainLines(new TextDecoder(encoding).decode(bytes, { stream: true }));
}

/**
 * Unicode, or one of `codePages`. An answer is allowed only one, so that all
 * of its files are read alike.
 */
export function encodingOf(
  bytes: Uint8Array,
  codePages = ['windows-1252'],
): string {
  const detectEncodings = [...unicode, ...codePages];
  const found = detect(bytes, { detectEncodings }).encoding?.toLowerCase();
  if (found === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return found ? (labels[found] ?? found) : 'utf-8';
}
