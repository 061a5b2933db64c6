import { plainLines } from '../checker/answerFiles';

// Windows-1252 is Latin-1 but for 0x80 to 0x9f. Some versions of Node get
// these wrong, and a verdict must not depend on the version.
const from0x80 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/**
 * The text of a student's file, whichever way an editor saved it: UTF-8,
 * UTF-16 or Windows-1252. It has no BOM, and its lines end in LF.
 */
export function decodeText(bytes: Uint8Array): string {
  return plainLines(decode(bytes));
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a BOM, UTF-16 shows in the zero byte of an ASCII character.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    const swapped = bytes.map((_, index) => bytes[index ^ 1]);
    return new TextDecoder('utf-16le').decode(swapped);
  }
  try {
    const hasBom = first === 0xef && second === 0xbb;
    return new TextDecoder('utf-8', { fatal: !hasBom }).decode(bytes);
  } catch {
    return Array.from(
      bytes,
      (byte) => from0x80[byte - 0x80] ?? String.fromCharCode(byte),
    ).join('');
  }
}
