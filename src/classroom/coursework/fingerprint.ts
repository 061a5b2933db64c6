/** A short text that changes when `text` does. It keeps no secret. */
export function fingerprint(text: string): string {
  // Two sums in the manner of FNV-1a, since one has too few bits.
  let [first, second] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ first, 0x5bd1e995) ^ (second >>> 15);
  }
  return [first, second]
    .map((sum) => (sum >>> 0).toString(16).padStart(8, '0'))
    .join('');
}

export function hexText(bytes: Uint8Array): string {
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
