import { plainLines } from '../checker/answerFiles';

/** The text of a file that we wrote. It has no BOM, and its lines end in LF. */
export function utf8Text(bytes: Uint8Array): string {
  return plainLines(new TextDecoder().decode(bytes));
}
